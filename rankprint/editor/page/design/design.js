// The Design screen: the list of boxes, the card itself, and the panel of settings.

import { button, field, iconButton, radios, select, textInput } from "../kit/controls.js";
import { clickDone, fill, h } from "../kit/dom.js";
import { openDialog } from "../kit/overlays.js";
import { t } from "../kit/words.js";
import { problemNotes } from "../problems/explaining.js";
import { allSent, change } from "../store/changes.js";
import { note, param } from "../store/route.js";
import { canEdit, game, on, state } from "../store/state.js";
import { addButtons } from "./adding.js";
import { boxPanel } from "./box-panel.js";
import { canvas } from "./canvas.js";
import { gamePanel } from "./game-panel.js";
import { layers } from "./layers.js";
import { layoutPanel } from "./layout-panel.js";
import { DesignSession } from "./session.js";

export function designScreen() {
  const session = new DesignSession(() => draw());
  const card = canvas(session);
  const top = h("div", "stack list-tools");
  const list = h("div", "scrolls");
  const tools = h("div", "toolbar");
  const notes = h("div", "blockers");
  const tabs = h("div", "list-tools");
  const settings = h("div", "scrolls");
  /** @type {Map<HTMLElement, string>} */
  const drawn = new Map();

  /**
   * Draws a part anew only if what it shows has changed, so that open lists stay open.
   * @param {HTMLElement} part
   * @param {unknown} shows
   * @param {() => import("../kit/dom.js").Child} content
   */
  function redraw(part, shows, content) {
    const now = JSON.stringify(shows);
    if (drawn.get(part) !== now) fill(part, content());
    drawn.set(part, now);
  }

  async function draw() {
    card.draw();
    await allSent();
    await clickDone();
    const { design, target, selected, style } = session;
    if (!design) return;
    const { face, ...layout } = design;
    const panel = param("panel") || (selected ? "box" : "card");
    const panels = { box: boxPanel, card: layoutPanel, game: gamePanel };
    const chosen = panel === "box" || panel === "game" ? panel : "card";
    redraw(top, [target, game().kinds], () => kindTools(session));
    redraw(tools, [target, face.piece], () => [
      sideChooser(session),
      addButtons(session),
      sampleTools(session),
    ]);
    redraw(list, [layout, param("box")], () => layers(session));
    redraw(notes, design.problems, () => problemNotes(design.problems.slice(0, 1)));
    redraw(tabs, chosen, () => panelChooser(chosen, draw));
    redraw(settings, [layout, param("box"), chosen, style, game().settings, game().kinds], () =>
      h("fieldset", { class: "stack", disabled: !canEdit() }, panels[chosen](session)),
    );
  }

  state.reloadView = () => session.load();
  on("game", draw);
  session.show({});
  if (!canEdit()) settings.tabIndex = 0;
  return h(
    "div",
    "screen design",
    h("section", { class: "layers", "aria-label": t("boxes") }, top, list),
    h(
      "div",
      "middle",
      tools,
      notes,
      card.element,
      h("p", "hint for-keys canvas-hint", t("canvasHint")),
    ),
    h("section", { class: "settings", "aria-label": t("settings") }, tabs, settings),
  );
}

/**
 * @param {string} chosen
 * @param {() => void} draw
 */
function panelChooser(chosen, draw) {
  const names = /** @type {const} */ (["box", "card", "game"]);
  const choices = names.map((value) => ({ value, label: t(`panel.${value}`) }));
  return radios(t("settings"), choices, chosen, (panel) => {
    note({ panel });
    draw();
  });
}

/** @param {DesignSession} session */
function kindTools(session) {
  const { kind } = session.target;
  const used = game().kinds.filter((each) => each.cards || each.kind === kind);
  const kinds = [...used, ...game().kinds.filter((each) => each.in_deck && !used.includes(each))];
  const choices = kinds.map((each) => ({ value: each.kind, label: each.name }));
  const list = select(choices, kind, (chosen) =>
    session.show({ kind: chosen, box: null, piece: null }),
  );
  const add = iconButton("plus", t("newKind"), () => openNewKind(session, choices), {
    disabled: !canEdit(),
  });
  return field(t("kindOfCard"), h("div", "row tight", list, add));
}

/**
 * @param {DesignSession} session
 * @param {import("../kit/controls.js").Choice[]} kinds
 */
function openNewKind(session, kinds) {
  let like = "";
  const name = textInput("", () => {}, { required: true });
  const models = select([{ value: "", label: t("plainCard") }, ...kinds], like, (value) => {
    like = value;
  });
  const run = async () => {
    const { kind } = await change("add_kind", { name: name.value, like: like || undefined });
    await session.show({ kind, side: null, box: null, piece: null });
  };
  openDialog(t("newKind"), [field(t("setting.name"), name), field(t("startFrom"), models)], {
    action: { label: t("create"), run },
  });
}

/** @param {DesignSession} session */
function sideChooser(session) {
  const sides = [
    { value: "front", label: t("front") },
    { value: "back", label: t("back") },
  ];
  return radios(t("side"), sides, session.target.side, (side) => session.show({ side, box: null }));
}

/** @param {DesignSession} session */
function sampleTools(session) {
  const cards = game().cards.filter((card) => card.kind === session.target.kind && card.included);
  const at = cards.findIndex((card) => card.piece === session.design?.face.piece);
  const another = () => session.show({ piece: cards[(at + 1) % cards.length].piece });
  const options = { look: "quiet terse", title: t("anotherCard"), disabled: cards.length < 2 };
  return button(t("anotherCard"), another, { icon: "again", ...options });
}
