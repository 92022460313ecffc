// Takes typed values out of a record's JSON, as leniently as `rankprint score` does. Each function
// adds the code of a wrong value to `errors` and gives something harmless in its place.

import { DATA } from "./data.js";

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {number} value
 * @param {[number, number]} range
 */
export function within(value, [lowest, highest]) {
  return value >= lowest && value <= highest;
}

/**
 * @param {unknown} value
 * @param {string[]} known
 * @param {string[]} errors
 */
export function asFields(value, known, errors) {
  /** @type {Record<string, unknown>} */
  const fields = {};
  if (!isObject(value) && value !== null) errors.push("bad-value");
  for (const [written, entry] of Object.entries(isObject(value) ? value : {})) {
    const key = written.trim().toLowerCase();
    if (!known.includes(key)) errors.push("unknown-field");
    else if (key in fields) errors.push("duplicate-key");
    else if (entry !== undefined && entry !== null) fields[key] = entry;
  }
  return fields;
}

/**
 * @template Item
 * @param {unknown} value
 * @param {(item: unknown, errors: string[]) => Item} read
 * @param {string[]} errors
 */
export function asList(value, read, errors) {
  if (Array.isArray(value)) return value.map((item) => read(item, errors));
  errors.push(value === undefined ? "missing-field" : "bad-value");
  return [];
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 */
export function asText(value, errors) {
  const text = typeof value !== "object" || value === null ? String(value ?? "") : null;
  if (text !== null && [...text].length <= DATA.longestField) return text;
  errors.push(text === null ? "bad-value" : "too-large");
  return "";
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 */
export function asInteger(value, errors) {
  const digits = asText(value, errors).trim();
  if (/^[+-]?\d{1,9}$/.test(digits)) return Number(digits);
  errors.push("bad-value");
  return 0;
}

/**
 * @template {string} Choice
 * @param {unknown} value
 * @param {Choice[]} choices
 * @param {string[]} errors
 */
export function asChoice(value, choices, errors) {
  const word = asText(value, errors).trim().toLowerCase();
  const choice = choices.find((candidate) => candidate === word);
  if (!choice) errors.push("bad-value");
  return choice ?? choices[0];
}

/**
 * @param {unknown} value
 * @param {string[]} errors
 */
export function asFlag(value, errors) {
  const yes = ["true", "yes", "on"];
  return yes.includes(asChoice(value, [...yes, "false", "no", "off"], errors));
}
