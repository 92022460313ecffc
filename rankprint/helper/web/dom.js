// Screens are functions of the saved state. After each event the page is built again and only the
// differences are applied, so that focus, a half-typed name and a screen reader's place all stay.

const HANDLERS = /** @type {const} */ (["onclick", "oninput"]);
/** Less than the gap above the bar, which would otherwise leave the foot of the screen. */
const REVEAL_GAP = 6;

/** @type {() => void} */
let draw = () => {};

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

export function redraw() {
  draw();
}

/** @typedef {string | number | boolean | undefined | ((field: HTMLInputElement) => void)} Setting */

/**
 * Builds an element from `tag.class.class`. Strings among the children become text, never markup.
 * @param {string} selector
 * @param {Record<string, Setting>} [attributes]
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = /^(svg|path|g|text)$/.test(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element[/** @type {(typeof HANDLERS)[number]} */ (name)] = (/** @type {Event} */ event) => {
        value(/** @type {HTMLInputElement} */ (event.currentTarget));
        draw();
      };
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, String(value));
    }
  }
  appendAll(element, children);
  return element;
}

/**
 * A child that is left out still takes a place, so that its neighbours keep theirs.
 * @param {Element} parent
 * @param {Child[]} children
 */
function appendAll(parent, children) {
  for (const child of children) {
    if (Array.isArray(child)) appendAll(parent, child);
    else
      parent.append(child instanceof Node ? child : String(child === false ? "" : (child ?? "")));
  }
}

/**
 * Makes `shown` equal to `wanted`.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function patch(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  if (shown instanceof HTMLElement && wanted instanceof HTMLElement) {
    for (const name of HANDLERS) Object.assign(shown, { [name]: wanted[name] });
  }
  if (shown instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    if (shown.value !== wanted.value) shown.value = wanted.value;
    shown.checked = wanted.checked;
  }
  // Once a choice has been made by hand, the options' attributes no longer decide it.
  const chosen = wanted instanceof HTMLSelectElement ? wanted.value : "";
  const children = [...wanted.childNodes];
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, index) => {
    const old = shown.childNodes[index];
    if (!old) shown.append(child);
    else if (identity(old) !== identity(child)) old.replaceWith(child);
    else if (old instanceof Element && child instanceof Element) patch(old, child);
    else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
  if (shown instanceof HTMLSelectElement) shown.value = chosen;
}

/**
 * Once the page is drawn, scrolls just enough to bring an element out from under the bar.
 * @param {string} selector
 */
export function reveal(selector) {
  requestAnimationFrame(() => {
    const [element, bar] = [document.querySelector(selector), document.querySelector(".bar")];
    if (!element || !bar) return;
    const { top, bottom } = element.getBoundingClientRect();
    const [above, below] = [top - REVEAL_GAP, bottom + REVEAL_GAP + bar.clientHeight - innerHeight];
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    scrollBy({ top: Math.min(above, Math.max(below, 0)), behavior: calm ? "auto" : "smooth" });
  });
}

/**
 * Shows elements in their `data-order`. The page's policy allows no style attribute for this.
 * @param {Element} root
 */
export function applyOrder(root) {
  for (const element of root.querySelectorAll("[data-order]")) {
    if (element instanceof HTMLElement) element.style.order = element.dataset.order ?? "";
  }
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key")}` : "";
}
