// What holds for the whole game: its font, its colours and its score pad.

import {
  button,
  field,
  iconButton,
  radios,
  settledInput,
  stepper,
  toggle,
} from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { pickFiles } from "../kit/files.js";
import { t } from "../kit/words.js";
import { act } from "../store/changes.js";
import { report, upload } from "../store/engine.js";
import { game } from "../store/state.js";
import { askForName } from "./collections.js";
import { colourButton } from "./colours.js";
import { chooser, row, settingLabel } from "./rows.js";
import { asMap } from "./session.js";

/** @import { Value } from "../api.js" */
/** @import { DesignSession, Keys } from "./session.js" */

async function addFont() {
  const [file] = await pickFiles(".ttf,.otf");
  if (!file) return;
  const { name, bytes } = await upload(file);
  await act("add_font", { name }, bytes);
}

/** @param {DesignSession} session */
export function gamePanel(session) {
  const { style } = session;
  if (!style) return null;
  const keys = session.gameKeys("set_style");
  const fonts = style.fonts.map((value) => ({ value, label: value }));
  const colours = Object.entries(style.colours).map(([name, colour]) => {
    const reset = () => keys.remove(["colours", name]);
    /** @param {string} chosen */
    const set = (chosen) =>
      chosen && chosen !== name ? keys.set(["colours", name], chosen) : reset();
    const undo = style.own.includes(name)
      ? iconButton("undo", `${t("reset")}: ${name}`, reset)
      : undefined;
    return row(name, colourButton(name, colour, style.colours, set), undo);
  });
  const addColour = () =>
    askForName(t("addColour"), (name) => keys.set(["colours", name], "#1f6fc5"));
  const font = settingLabel("font");
  return [
    h(
      "div",
      "stack tight",
      row(
        font,
        chooser(fonts, style.font, (chosen) => session.setGameFont(chosen), font),
      ),
      (session.design?.values.font ?? style.font) !== style.font &&
        h("p", "hint", t("ownFontWins")),
      h(
        "div",
        "row",
        button(t("addFont"), () => addFont().catch(report), { icon: "upload", look: "small" }),
      ),
    ),
    !game().rules && scorePad(session.gameKeys("set_game")),
    h("div", "stack tight", h("h2", {}, settingLabel("colours")), colours),
    h("div", "row", button(t("addColour"), addColour, { icon: "plus", look: "small" })),
  ];
}

/** @param {Keys} keys */
function scorePad(keys) {
  const { scoring } = game().settings;
  const pad = asMap(scoring);
  /** @type {(name: string, value: Value | null) => unknown} */
  const set = (name, value) => keys.set(["scoring", name], value);
  const turn = toggle(t("scorePad"), scoring !== undefined, (on) =>
    keys.set(["scoring"], on ? { wins: "highest" } : null),
  );
  const head = [turn, h("p", "hint", t("scorePadText"))];
  if (scoring === undefined) return h("div", "stack tight", head);
  const { rounds, target, ...rest } = pad;
  const ending = target === undefined ? "rounds" : "target";
  const endings = [
    { value: "rounds", label: t("pad.rounds") },
    { value: "target", label: t("pad.target") },
  ];
  /** @param {string} by */
  const endBy = (by) => keys.set(["scoring"], { ...rest, [by]: by === "rounds" ? 3 : 50 });
  const winners = [
    { value: "highest", label: t("pad.highest") },
    { value: "lowest", label: t("pad.lowest") },
  ];
  const players = settledInput(`${pad.players ?? ""}`, (text) => set("players", text || null), {
    placeholder: "2-4",
    dir: "ltr",
  });
  const amount = stepper(Number(target ?? rounds ?? 1), 1, 9999, (n) => set(ending, n));
  return h(
    "div",
    "stack",
    head,
    radios(t("pad.wins"), winners, `${pad.wins ?? "highest"}`, (wins) => set("wins", wins)),
    radios(t("pad.ends"), endings, ending, endBy),
    h("div", "pair", field(t(`pad.${ending}`), amount), field(t("pad.players"), players)),
    padColumns(Array.isArray(pad.columns) ? pad.columns : [], (columns) =>
      set("columns", columns.length ? columns : null),
    ),
  );
}

/**
 * @param {Value[]} columns
 * @param {(columns: Value[]) => unknown} set
 */
function padColumns(columns, set) {
  const rows = columns.map((written, at) => {
    const column = typeof written === "object" ? asMap(written) : { name: written };
    /** @param {Record<string, Value>} keys */
    const change = (keys) =>
      set(columns.map((other, i) => (i === at ? { ...column, ...keys } : other)));
    const name = settledInput(`${column.name}`, (text) => change({ name: text }), {
      required: true,
      "data-key": `name${at}`,
    });
    const worth = { type: "number", step: "any", required: true, "data-key": `each${at}` };
    const each = settledInput(
      `${column.each ?? 1}`,
      (text) => change({ each: Number(text) }),
      worth,
    );
    const remove = iconButton("trash", t("remove", { name: `${column.name}` }), () =>
      set(columns.filter((_, i) => i !== at)),
    );
    return h("div", "pad-column", field(t("pad.column"), name), field(t("pad.each"), each), remove);
  });
  const add = () => set([...columns, { name: `${t("pad.column")} ${columns.length + 1}` }]);
  return [
    ...rows,
    h("div", "row", button(t("pad.addColumn"), add, { icon: "plus", look: "small" })),
  ];
}
