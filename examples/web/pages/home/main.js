import { startPage } from "../shell/page.js";
import { t } from "./strings.js";

await startPage(t, () => {});
