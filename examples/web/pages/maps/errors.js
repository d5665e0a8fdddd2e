import { refusalCode, showError } from "../shell/messages.js";
import { refusalText } from "./reasons.js";

/** A refusal of the page's or the server's, in the shape of those that the bindings throw. */
export class Refused extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message = "") {
    super(message);
    this.code = code;
  }
}

/**
 * Tells the visitor of a refusal. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  const code = refusalCode(error);
  if (!code) throw error;
  showError(refusalText(code), error instanceof Error && error.message ? error : undefined);
}

/**
 * @param {() => void} action
 * @returns {boolean} Whether it was not refused.
 */
export function attempt(action) {
  try {
    action();
    return true;
  } catch (error) {
    explain(error);
    return false;
  }
}
