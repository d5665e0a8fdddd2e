// For things that a visitor can do without: a browser may refuse storage, or have it full.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`madang.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value `null` forgets.
 * @returns {boolean} Whether the browser kept it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`madang.${key}`);
    else localStorage.setItem(`madang.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
