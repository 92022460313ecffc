// Groups cards under headings, one's own first, and ticks built-in cards in or out.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { act, newStep } from "../store/changes.js";
import { param } from "../store/route.js";
import { always, canEdit, game, kindNamed, state } from "../store/state.js";

/** @import { Card, Kind } from "../api.js" */
/** @typedef {{kind: Kind, own: boolean, cards: Card[]}} Section */

/** @type {WeakMap<Element, () => void>} */
const followers = new WeakMap();
for (const topic of /** @type {const} */ (["game", "card", "problems"])) {
  always(topic, () => {
    for (const element of document.querySelectorAll("[data-follows]")) followers.get(element)?.();
  });
}

/**
 * Runs `update` now, and again at each change for as long as the element is on the page.
 * @template {HTMLElement} Following
 * @param {Following} element
 * @param {() => void} update
 */
export function following(element, update) {
  element.dataset.follows = "";
  followers.set(element, update);
  update();
  return element;
}

/** @param {Card[]} cards */
export function sectionsOf(cards) {
  /** @type {Map<string, Section>} */
  const sections = new Map();
  /** @param {Card} card */
  const rank = (card) => (card.in_deck ? 0 : 2) + (card.own ? 0 : 1);
  for (const card of [...cards].sort((a, b) => rank(a) - rank(b))) {
    const key = `${card.own} ${card.kind}`;
    const kind = sections.has(key) ? undefined : kindNamed(card.kind);
    if (kind) sections.set(key, { kind, own: card.own, cards: [] });
    sections.get(key)?.cards.push(card);
  }
  return [...sections.values()];
}

/**
 * Returns a tick box for some built-in cards.
 * @param {string[]} pieces
 * @param {string} label
 */
export function tickBox(pieces, label) {
  let pending = 0;
  const onchange = async () => {
    pending += 1;
    await act("include_cards", { pieces, included: box.checked });
    pending -= 1;
    update();
  };
  const named = { "aria-label": label, title: label, "data-key": `tick ${pieces[0]} ${label}` };
  const box = h("input", { type: "checkbox", disabled: !canEdit(), onchange, ...named });

  const update = () => {
    const ticked = pieces.filter((piece) => state.cards.get(piece)?.included).length;
    // While a tick is on its way, news of something else must not take it back.
    if (pending) return;
    box.checked = ticked === pieces.length;
    box.indeterminate = ticked > 0 && !box.checked;
  };
  return following(box, update);
}

/** @param {Section} section */
export function sectionHead({ kind, own, cards }) {
  const pieces = cards.map((card) => card.piece);
  const count = h("span", "count");
  following(count, () => {
    const n = pieces.filter((piece) => state.cards.get(piece)?.included).length;
    count.textContent = own ? t("cardCount", { n }) : t("someOf", { n, total: pieces.length });
  });
  const mixed = game().cards.some((card) => !card.own);
  return h(
    "div",
    "section-head",
    !own && tickBox(pieces, t("includeAll", { name: kind.name })),
    h("h2", {}, kind.name),
    mixed && h("span", own ? "pill own" : "pill", own ? t("yours") : t("builtIn")),
    count,
  );
}

/** Returns what can be done with all built-in cards of the chosen tag. */
export function tagBar() {
  const tag = param("tag");
  /** @param {boolean} tagged */
  const pieces = (tagged) => {
    const inherited = game().cards.filter((card) => !card.own && card.in_deck);
    return inherited.filter((card) => card.tags.includes(tag) === tagged).map((card) => card.piece);
  };
  if (!tag || !canEdit() || !pieces(true).length) return null;
  /** @param {boolean} included */
  const tick = (included) => act("include_cards", { pieces: pieces(true), included });
  const only = async () => {
    const merge = newStep();
    await act("include_cards", { pieces: pieces(true), included: true, merge });
    await act("include_cards", { pieces: pieces(false), included: false, merge });
  };
  return h(
    "div",
    "tag-bar",
    h("p", {}, t("tagged", { name: tag })),
    button(t("keepOnly"), only, { look: "small" }),
    button(t("tickIn"), () => tick(true), { look: "small" }),
    button(t("leaveOut"), () => tick(false), { look: "small" }),
  );
}
