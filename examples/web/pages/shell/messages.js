import { element } from "./dom.js";
import { t } from "./strings.js";

const TOAST_MS = 3500;

const alerts = element("div", { role: "alert" });
const toasts = element("div", { role: "status" });
document.body.append(element("div", { class: "messages" }, alerts, toasts));

/**
 * Shows what went wrong until it is dismissed or replaced.
 * @param {string} message In the visitor's language.
 * @param {unknown} [cause] What was thrown; its text is the small print.
 */
export function showError(message, cause) {
  const dismiss = element("button", { type: "button", "aria-label": t("dismiss") }, "×");
  dismiss.addEventListener("click", clearError);
  const text = element("p", {}, message);
  if (cause)
    text.append(element("small", {}, cause instanceof Error ? cause.message : String(cause)));
  alerts.replaceChildren(element("div", { class: "message error" }, text, dismiss));
}

export function clearError() {
  alerts.replaceChildren();
}

/** @param {string} message Shown for a few seconds. */
export function toast(message) {
  const shown = element("p", { class: "message" }, message);
  toasts.replaceChildren(shown);
  setTimeout(() => shown.remove(), TOAST_MS);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copied"));
  } catch {
    // A phone that opens the playground over plain HTTP has no clipboard to write to.
    prompt(t("copyByHand"), text);
  }
}

/**
 * The stable code of an error that the bindings threw.
 * @param {unknown} error
 */
export function refusalCode(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
