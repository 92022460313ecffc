// Builds elements. Strings always become text nodes, so users' text is never read as markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, unknown>} Attributes */

const PROPERTIES = new Set(["value", "checked", "indeterminate", "selected"]);

/**
 * Returns a new element. An attribute named `onEVENT` is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] a string stands for the class
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children));
  const given = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * Replaces an element's children. The focus, the caret and text that is still being typed move to
 * the new element with the same `data-key`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const active = document.activeElement;
  const key = active && element.contains(active) ? active.getAttribute("data-key") : null;
  const typing = key && takesText(active) ? /** @type {HTMLInputElement} */ (active) : null;
  const { value = "", selectionStart = null, selectionEnd = null } = typing ?? {};
  const unsent = typing?.dataset.sent !== undefined && typing.dataset.sent !== value;
  redrawing.now = true;
  element.replaceChildren(...nodes(children));
  redrawing.now = false;
  if (key) focusKey(element, key);
  const heir = /** @type {HTMLInputElement} */ (document.activeElement);
  if (!typing || heir.dataset.key !== key) return;
  if (unsent) heir.value = value;
  if (selectionStart !== null) heir.setSelectionRange(selectionStart, selectionEnd);
}

/** An input that loses the focus while this is set was not left by the user. */
export const redrawing = { now: false };

let released = Promise.resolve();
addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    // A press that opens a list of options is never seen to end.
    setTimeout(resolve, 400);
    addEventListener("pointerup", () => setTimeout(resolve), { once: true });
  });
});

/** Resolves once no click is under way, since replacing a pressed button would swallow the click. */
export function clickDone() {
  return released;
}

/**
 * @param {Element} within
 * @param {string} key
 */
export function focusKey(within, key) {
  const heir = within.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Sets CSS properties through the object model, which the page's content policy allows.
 * @template {HTMLElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(name, String(value));
  }
  return element;
}

/**
 * Returns whether the element takes typed text, so that keys belong to it.
 * @param {EventTarget | null} target
 */
export function takesText(target) {
  const typed = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])";
  return target instanceof Element && target.matches(typed);
}

let lastId = 0;

export function newId() {
  lastId += 1;
  return `id${lastId}`;
}

/**
 * Follows a pointer from its press until it is let go.
 * @param {PointerEvent} press
 * @param {(dx: number, dy: number, event: PointerEvent) => void} onMove
 * @param {(moved: boolean) => void} onEnd
 */
export function followDrag(press, onMove, onEnd) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let moved = false;
  /** @param {PointerEvent} event */
  const move = (event) => {
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    moved ||= Math.hypot(dx, dy) > 3;
    if (moved) onMove(dx, dy, event);
  };
  const end = () => {
    listening.abort();
    onEnd(moved);
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}
