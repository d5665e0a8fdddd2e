import { translator } from "../shell/language.js";

export const t = translator({ en: { title: "Madang" }, ko: { title: "마당" } });
