// Choices that belong to this browser and not to a game. Storage may be refused or full.

/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name */
export function preference(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(`rankprint-editor:${name}`);
  } catch {
    return null;
  }
}

/**
 * Returns whether the choice will outlast the page.
 * @param {string} name
 * @param {string} value
 */
export function prefer(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(`rankprint-editor:${name}`, value);
    return true;
  } catch {
    return false;
  }
}
