// What lies over the page: dialogs, menus and brief messages.

import { button, iconButton } from "./controls.js";
import { fill, h, newId, styled } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {{label: string, run: () => unknown, icon?: IconName, look?: string}} Action */

/**
 * Opens a dialog. It closes once its action has run, unless that throws, so nothing typed is lost.
 * @param {string} title
 * @param {Child} body
 * @param {{action?: Action, look?: string}} [options]
 */
export function openDialog(title, body, { action, look = "" } = {}) {
  const id = newId();
  /** @type {() => void} */
  const close = () => dialog.close();
  const failure = h("p", { class: "failure", role: "alert" });
  const submit = action && button(action.label, () => {}, { look: action.look ?? "primary" });
  if (submit) submit.type = "submit";
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!action || !submit) return;
    submit.disabled = true;
    try {
      await action.run();
      close();
    } catch (error) {
      fill(failure, error instanceof Error ? error.message : String(error));
    }
    submit.disabled = false;
  };
  const content = h("div", "dialog-body stack", body);
  const form = h(
    "form",
    { onsubmit },
    h("div", "dialog-head", h("h2", { id }, title), iconButton("close", t("close"), close)),
    content,
    failure,
    submit && h("div", "dialog-foot", button(t("cancel"), close, { look: "quiet" }), submit),
  );
  const dialog = h("dialog", { class: look, "aria-labelledby": id }, form);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement | null} */ (content.querySelector("input, textarea, select"))?.focus();
  return { close, submit, element: dialog };
}

/**
 * Opens a menu under the button that was pressed.
 * @param {Event} press
 * @param {(Action | false | undefined)[]} actions
 */
export function openMenu(press, actions) {
  const anchor = /** @type {HTMLElement} */ (press.currentTarget);
  const items = actions
    .filter((action) => !!action)
    .map(({ label, run, icon: name, look = "" }) => {
      const choose = () => {
        sheet.close();
        run();
      };
      return button(label, choose, { icon: name, look: `item ${look}`, role: "menuitem" });
    });
  const label = anchor.getAttribute("aria-label") ?? anchor.textContent;
  const menu = h("div", { role: "menu", "aria-label": label }, items);
  const sheet = h("dialog", { class: "menu", "aria-label": label }, menu);
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());
  sheet.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const at = items.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    items[(at + step + items.length) % items.length].focus();
  });
  document.body.append(sheet);
  sheet.showModal();
  const box = anchor.getBoundingClientRect();
  const left = Math.max(8, Math.min(box.left, innerWidth - sheet.offsetWidth - 8));
  const top = Math.max(8, Math.min(box.bottom + 6, innerHeight - sheet.offsetHeight - 8));
  styled(sheet, { left: `${left}px`, top: `${top}px` });
}

const TOAST_MS = 7000;

/**
 * Says briefly what has just happened.
 * @param {string} text
 * @param {Action} [action]
 */
export function toast(text, action) {
  const act = () => {
    note.remove();
    action?.run();
  };
  const offer = action && button(action.label, act, { look: "quiet small" });
  const note = h("div", "toast", icon("tick"), h("span", {}, text), offer);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

export function clearToast() {
  document.getElementById("toasts")?.replaceChildren();
}

/**
 * Shows a notice above the page until it is dismissed. A later one of the same name replaces it.
 * @param {string} name
 * @param {string} text
 * @param {{actions?: Action[], look?: "error" | "warning" | "info"}} [options]
 */
export function showNotice(name, text, { actions = [], look = "warning" } = {}) {
  if (notices.get(name)?.dataset.text === text) return;
  clearNotice(name);
  const notice = h(
    "div",
    { class: `notice ${look}`, role: look === "error" ? "alert" : "status", "data-text": text },
    icon(look === "info" ? "info" : "problems"),
    h("p", {}, text),
    actions.map((action) => button(action.label, action.run, { look: "small" })),
    iconButton("close", t("dismiss"), () => clearNotice(name)),
  );
  notices.set(name, notice);
  document.getElementById("notices")?.append(notice);
}

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/** @param {string} name */
export function clearNotice(name) {
  notices.get(name)?.remove();
  notices.delete(name);
}
