// The parts of a game to look at: all cards, one kind, a tag, the pieces, the cover, the rulebook.

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { numeral, t } from "../kit/words.js";
import { param } from "../store/route.js";
import { game } from "../store/state.js";

/** @import { Card } from "../api.js" */
/** @import { Query } from "../store/route.js" */

/** @param {Card[]} cards */
const printed = (cards) => numeral(cards.filter((card) => card.included && card.count).length);

/** @param {(query: Query) => void} narrow */
export function sidebar(narrow) {
  const { cards, kinds, has_rulebook } = game();
  /**
   * @param {import("../kit/icons.js").IconName | null} name
   * @param {string} label
   * @param {{part?: string, kind?: string, tag?: string}} query
   */
  function entry(name, label, query, count = "") {
    const whole = { part: "", kind: "", tag: "", ...query };
    const current = Object.entries(whole).every(([key, value]) => param(key) === value);
    const attributes = {
      type: "button",
      class: name ? "entry" : "entry within",
      "aria-current": current ? "true" : null,
      "data-key": JSON.stringify(query),
      onclick: () => narrow(whole),
    };
    return h("button", attributes, name && icon(name), h("bdi", {}, label), h("small", {}, count));
  }

  const inDecks = kinds.flatMap(({ kind, name }) => {
    const own = cards.filter((card) => card.kind === kind && card.in_deck);
    return own.length ? [entry(null, name, { kind }, printed(own))] : [];
  });
  const pieces = cards.filter((card) => !card.in_deck);
  /** @type {Map<string, Card[]>} */
  const tagged = new Map();
  for (const card of cards) {
    for (const tag of card.tags) (tagged.get(tag) ?? tagged.set(tag, []).get(tag))?.push(card);
  }
  const tags = [...tagged].sort(([a], [b]) => a.localeCompare(b));
  return [
    entry("cards", t("allCards"), {}, printed(cards)),
    ...inDecks,
    pieces.length > 0 && entry(null, t("otherPieces"), { part: "pieces" }, printed(pieces)),
    h("h2", {}, t("theGame")),
    entry("star", t("titleAndCover"), { part: "cover" }),
    has_rulebook && entry("book", t("rulebook"), { part: "rulebook" }),
    tags.length > 0 && h("h2", {}, t("field.tags")),
    ...tags.map(([tag, its]) => entry("tag", tag, { tag }, printed(its))),
  ];
}
