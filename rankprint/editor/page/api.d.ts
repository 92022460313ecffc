// What the page may ask of the engine. `rankprint/editor/operations.py` is the other side.
//
// host.js has one function, `call(operation, args, bytes?)`. Python answers with JSON data and
// sometimes bytes, and never raises: a refusal is the data `{error: Refusal}`.
//
// Over HTTP a call is `POST api/OPERATION`, with the header `X-Rankprint-Token` (the address is
// `http://127.0.0.1:PORT/#token=TOKEN`; the preview needs none). A request's and an answer's body
// is the JSON in UTF-8 and, if there are bytes, one zero byte and then the bytes. The status is 200
// for results and refusals alike, and 403 for a wrong token, which is what a tab gets once
// `rankprint edit` has been started anew. Past `limits.upload_bytes` it is 413.

/** Lengths are in mm from the top left of the cut piece, as it is seen. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
export type Nothing = Record<string, never>;
export type Side = "front" | "back";
/** What YAML can hold. Values come back as the text that is written: "12", "true", "50%". */
export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export interface Refusal {
  /**
   * conflict: the file changed outside or in another tab; fetch anew, and keep what was typed.
   * read-only: the preview, or a card in a workbook (see `copy_deck`).
   * cannot-write: a full disk or no permission. Nothing was changed.
   * cannot-edit: the file is broken, or written so that it cannot be changed in place.
   * invalid: a value is wrong. problems: the game has errors that stop this, listed in `problems`.
   * bad-request and internal are faults of the page and of the engine.
   */
  code:
    | "conflict"
    | "read-only"
    | "cannot-write"
    | "cannot-edit"
    | "too-large"
    | "not-found"
    | "invalid"
    | "problems"
    | "bad-request"
    | "internal";
  message: string;
  hint: string;
  problems: Problem[];
}

/** Messages and hints are English. `code` is stable, so the page may say it in its own words. */
export interface Problem {
  severity: "error" | "warning";
  code: string;
  message: string;
  hint: string;
  /** Such as "decks/cards.yaml:12", or "". */
  place: string;
  /** Its file's path in the game, if that is one of the game's own. */
  file: string | null;
  /** In a table, the row. */
  line: number | null;
  /** "kind/id", a kind alone for its layout, "rulebook", or null for the game. */
  piece: string | null;
  box: string | null;
}

/** Names the game. */
export interface In {
  game: string;
}
/** Names an edition. Without `lang`, the game's own language (or the preview's --lang). */
export interface InEdition extends In {
  lang?: string;
}
/**
 * Every change is saved at once. `tab` is a random id that the page makes when it loads, and
 * `seen` the revision of the data that it shows. A change to a file that somebody else has changed
 * since `seen` is refused; a tab's own changes never conflict. Changes in a row with the same
 * `merge` (say "text:tiles/cat:3", new at each focus) are undone as one.
 */
export interface Change extends InEdition {
  tab: string;
  seen: number;
  merge?: string;
}
export interface Changed {
  revision: number;
  /** Somebody else has changed the game since `seen`, so fetch anew. */
  outdated: boolean;
  /** The operation that this tab would undo or redo next. */
  undo: string | null;
  redo: string | null;
}

export interface Language {
  tag: string;
  name: string;
  rtl: boolean;
}
export interface GameEntry {
  game: string;
  title: string;
  language: string;
  extends: string | null;
}

export interface Field {
  name: string;
  type: "text" | "rich" | "value" | "picture";
  required: boolean;
  /** Whether a box of the layout uses it. */
  shown: boolean;
}
export interface Kind {
  kind: string;
  name: string;
  width: number;
  height: number;
  round: boolean;
  has_back: boolean;
  /** `text` first, then `note`, `picture` and the layout's own. A card's text is always `text`. */
  fields: Field[];
  /** What the layout calls `text`, such as "title". */
  text_field: string;
  /** The picture of each name that rich text may hold in braces. */
  icons: Record<string, string>;
  /** False for fixed pieces such as stones. */
  in_deck: boolean;
  /** Cards that are printed. A kind with none is on offer for new cards. */
  cards: number;
}
export interface Card {
  /** "kind/id". It names the card in every operation, and stays when the card is edited. */
  piece: string;
  kind: string;
  id: string;
  /**
   * As written, without empty fields, and with `focus`. In the game's own language, those of an
   * inherited card are in that language.
   */
  fields: Record<string, string>;
  /** The text in this edition's language. */
  text: string;
  count: number;
  tags: string[];
  /** False for an inherited card. */
  own: boolean;
  /** False for an inherited card that is ticked out. It can still be drawn. */
  included: boolean;
  /** An own card that stands in for an inherited one: `restore_card` brings that back. */
  reworded: boolean;
  in_deck: boolean;
  /** Such as "decks/cards.yaml", and its line. */
  file: string;
  line: number | null;
  /** In a workbook or a list of pairs, which `copy_deck` copies, or past a mistake in its file. */
  read_only: boolean;
  /** Found without drawing. `faces` and `check` give all of them. */
  problems: Problem[];
}
/** null or "" clears a field. `tags` is separated by commas, and `count` is in digits. */
export type FieldValues = Record<string, string | null>;

export interface FaceRequest {
  piece: string;
  side?: Side;
  /** The digest that the page holds. If it still holds, `svg` is left out. */
  have?: string;
}
export interface DrawnFace {
  piece: string;
  side: Side;
  /** Equal faces have equal digests. "" if there is no such face. */
  digest: string;
  /** A whole document, for an <img> through a blob or data URL. */
  svg?: string;
  width: number;
  height: number;
  /** All that is known of this piece and side, errors first. */
  problems: Problem[];
}
/** The options of `rankprint build`, with _ for -. Values are as they would be typed. */
export interface PrintOptions {
  paper?: string;
  card_size?: string;
  backs?: "none" | "duplex" | "manual" | "fold";
  flip?: "long" | "short";
  back_offset?: string;
  back_order?: "same" | "reverse";
  bleed?: number;
  gap?: number;
  margin?: number;
  cut_marks?: "marks" | "lines" | "none";
  low_ink?: boolean;
  tuck_box?: boolean;
  stock?: number;
  draft?: boolean;
  proof?: boolean;
  only?: string[];
  card?: string[];
  tag?: string[];
  skip_tag?: string[];
  second_lang?: string;
  sets?: number;
  no_qr?: boolean;
  precut?: boolean;
  picture_bleed?: number;
  scorer_url?: string;
}
export interface Printing extends InEdition {
  options: PrintOptions;
  /** Only what differs from the last whole PDF of this edition, or from the PDF sent as bytes. */
  only_changed?: boolean;
}
export interface PrintedDocument {
  name: string;
  pages: number;
  sheets: number;
  rulebook_pages: number;
  sides: "one" | "long" | "short" | "fold" | "fronts" | "backs";
  /** The kinds that are only half there, since no backs are printed. */
  backs_left_out: string[];
}
/** The bytes that come with it are the file. */
export interface Download {
  name: string;
  type: string;
}

export interface Entry {
  /** The msgctxt. */
  key: string;
  source: string;
  source_plural: string | null;
  /** One for each of the language's plural forms if `source_plural` is set, else one. */
  forms: string[];
  /** inherited: a built-in translation applies. stale: the source has changed since. */
  state: "missing" | "stale" | "done" | "inherited";
  note: string;
  /** A card that shows it, if any. */
  piece: string | null;
  /** The side of that card on which it is printed. */
  side: Side;
  problems: Problem[];
}

/** One row of the panel. Those of boxes come from the layout reader's own table. */
export interface Setting {
  name: string;
  help: string;
  type: "length" | "number" | "choice" | "flag" | "colour" | "font" | "text" | "list" | "map";
  choices: string[];
  bounds: [number, number] | null;
  units: string[];
  whole: boolean;
  default: string | null;
  /** The kinds of box that it has an effect on. Empty for a key of the layout itself. */
  boxes: BoxKind[];
}
export type BoxKind = "text" | "picture" | "shape" | "qr" | "sample" | "boxes";
export interface DesignBox {
  /** Names from the side down, such as ["price", "cost"]. */
  path: string[];
  kind: BoxKind;
  /** Where it lies on the sample card before it is turned. null if that card does not show it. */
  rect: Rect | null;
  turn: number;
  /** Its keys as written, inherited ones included, without `boxes`. */
  values: Record<string, Value>;
  /** Those of them that this game's file sets. */
  own: string[];
  inherited: boolean;
  problems: Problem[];
  children: DesignBox[];
}
export interface Design {
  /** The layout's keys as written, inherited ones included, without `front` and `back`. */
  values: Record<string, Value>;
  own: string[];
  /** Back to front. */
  boxes: DesignBox[];
  /** Inherited boxes that this game has removed. `set_layout` with null brings one back. */
  removed: string[][];
  /** The sample card. */
  face: DrawnFace;
  safe_margin: number;
  /** Whether `start` is at the right. */
  rtl: boolean;
  colours: Record<string, string>;
  /** SVG path data in a square of side 100. */
  shapes: Record<string, string>;
  fonts: string[];
  problems: Problem[];
}
/** `piece` is the sample card. Without it, the kind's first card or a made-up one is used. */
export interface OnLayout {
  kind: string;
  side: Side;
  piece?: string;
  have?: string;
}
/** Sets the key at `path`, making the maps above it. null takes the key out of the file. */
export interface KeyEdit {
  path: string[];
  value: Value | null;
}

export interface TablePreview {
  headings: string[];
  /** The first rows below them. */
  rows: string[][];
  row_count: number;
  /** For each heading, the field that it would be read as, or null. */
  fields: (string | null)[];
  /** For each heading with no field, the name of a new one that `add_deck` would declare. */
  new_fields: (string | null)[];
  /** The kind that it would be read as, if it says. */
  kind: string | null;
  /** False if no heading is known, so that `headings` may well be the first card. */
  has_header: boolean;
  /** The worksheet that was read, or "", and all that hold something. */
  sheet: string;
  sheets: string[];
  /** The worksheets that would be added with this one, as they too say their kind. */
  along: string[];
  /** The game's own deck that may be an older version, and the first of the cards only it has. */
  earlier: { file: string; gone: string[]; gone_count: number } | null;
}

export interface Operations {
  // Start

  /** The first call. */
  hello(args: Nothing): {
    version: string;
    /** The game to open at once, if the command named one. */
    game: string | null;
    /** `edit` is false in the preview, where every change is refused. */
    can: {
      edit: boolean;
      create: boolean;
      delete: boolean;
      print: boolean;
      watch: boolean;
      icc: boolean;
    };
    exports: ("png" | "tgc" | "mpc" | "tts" | "press" | "site")[];
    scorer_url: string | null;
    /** Where the games are, to show. "" in a browser. */
    folder: string;
    /** Those that the built-in games come in. Any other tag may be typed. */
    languages: Language[];
    limits: {
      upload_bytes: number;
      zip_files: number;
      unzipped_bytes: number;
      paste_cards: number;
    };
    papers: string[];
    card_sizes: string[];
    /** The region's paper, and the saved printer settings. */
    print_defaults: PrintOptions;
  };
  /** The bytes of Nunito, the upright variable font. */
  ui_font(args: Nothing): Download;
  games(args: Nothing): { games: GameEntry[] };
  /** A few faces of a base or a game, for the Start screen. */
  showcase(args: { base?: Base; game?: string; lang?: string }): { faces: string[] };
  /** The example stays English, and gets an empty catalogue for any other `language`. */
  create_game(args: { base: Base; title: string; language?: string }): { game: string };
  /** bytes: a zip of a game folder, or of decks and photos. It becomes a new game. */
  import_game(args: { name: string }): { game: string };
  delete_game(args: In): Nothing;
  /** bytes: a .csv, .tsv, .txt, .xlsx or .ods file. Nothing is written. */
  read_table(args: In & { name: string; kind?: string; sheet?: string }): TablePreview;
  /** The bytes of a table in decks/, to match its columns again. */
  deck_file(args: In & { file: string }): Nothing;
  /**
   * bytes: the same file, or a YAML deck. `fields` has a field or "none" for each column. With
   * `has_header: false` the headings are a card too. Such a table, and any that a game could not be
   * told to read so, is saved as CSV with a header. `replaces` is the file that the bytes came from.
   * `earlier` is an older version of the table, which moves to originals/.
   */
  add_deck(
    args: Change & {
      name: string;
      kind?: string;
      fields?: string[];
      has_header?: boolean;
      sheet?: string;
      replaces?: string;
      earlier?: string;
    },
  ): Changed & { file: string; pieces: string[]; problems: Problem[] };
  /** Moves a file of decks/ to originals/. */
  remove_deck(args: Change & { file: string }): Changed;

  // Any screen

  /** Cheap: call it twice a second. When `outdated`, fetch what is shown anew. */
  poll(args: In & { tab: string; seen: number }): Changed;
  undo(args: Change): Changed;
  redo(args: Change): Changed;

  // Cards

  /** The whole game, with one's own cards first. Not needed again after `edit_card`. */
  game(args: InEdition): {
    revision: number;
    title: string;
    /** What the game is written in, and this edition's language. */
    language: string;
    lang: string;
    languages: Language[];
    /** The game's own game.yaml, as written. */
    settings: Record<string, Value>;
    rules: string | null;
    has_rulebook: boolean;
    kinds: Kind[];
    cards: Card[];
    /** Those of no card that is listed, errors first. Missing translations are on their cards. */
    problems: Problem[];
    /** game.yaml cannot be read. The cards are the last good ones, and `problems` says why. */
    broken: boolean;
  };
  /** For the cards in view: at most 60 at a time. */
  faces(args: InEdition & { faces: FaceRequest[] }): { faces: DrawnFace[] };
  /** Draws a card that is not saved, as it is being typed. */
  sketch(args: InEdition & { kind: string; fields: FieldValues; side?: Side }): DrawnFace;
  /** Each page as a face, with the piece "rulebook/1" and so on. `have` lists digests. */
  rulebook(args: InEdition & { have?: string[] }): { pages: DrawnFace[]; problems: Problem[] };
  /**
   * Draws a slice of the cards, to find their problems without holding up typing. Call it with
   * `next` until that is null. It gives the problems of each piece in the slice that has any.
   */
  check(args: InEdition & { start: number }): {
    next: number | null;
    total: number;
    pieces: string[];
    problems: Problem[];
  };
  /** Ignores case, accents and vowel marks, and looks at the source text and the translation. */
  search(args: InEdition & { query: string }): { pieces: string[] };
  /** One card or many. Each needs `text` or a picture. */
  add_cards(args: Change & { kind: string; cards: FieldValues[] }): Changed & { cards: Card[] };
  /** A card for each line of `text`. Cells that were copied from a spreadsheet fill the fields. */
  paste_cards(args: Change & { kind: string; text: string }): Changed & { cards: Card[] };
  /** What `paste_cards` would add, before any value is checked. */
  read_paste(args: In & { kind: string; text: string }): { count: number; first: FieldValues };
  /**
   * Call it at each key, with at most one call in flight. An inherited card is replaced by one's
   * own with the same id. Text that cannot be a card (none, or too long) is refused as `invalid`.
   */
  edit_card(
    args: Change & { piece: string; fields: FieldValues; side?: Side; have?: string },
  ): Changed & { card: Card; face: DrawnFace };
  /** The same for many cards, as one step. */
  edit_cards(
    args: Change & { edits: { piece: string; fields: FieldValues }[] },
  ): Changed & { cards: Card[] };
  /** Deletes own cards, and ticks inherited ones out. Fetch `game` anew afterwards. */
  delete_cards(args: Change & { pieces: string[] }): Changed;
  /** Ticks inherited cards in or out. For a tag or a kind, send all of its pieces. */
  include_cards(args: Change & { pieces: string[]; included: boolean }): Changed;
  /** Turns a reworded card back into the inherited one. */
  restore_card(args: Change & { piece: string }): Changed;
  /** Writes a workbook's cards as a YAML deck, and moves the workbook, unchanged, to originals/. */
  copy_deck(args: Change & { file: string }): Changed & { file: string };
  /**
   * bytes: a picture. It is saved in pictures/, and `picture` is what a field, a box or `cover`
   * calls it. With `kind` it also becomes a new card, named `text` or else after the file.
   */
  add_picture(
    args: Change & { name: string; kind?: string; text?: string },
  ): Changed & { picture: string; cards: Card[] };
  /** The game's own picture files. */
  pictures(args: In): { pictures: string[] };
  /** A whole picture or emoji, small, as SVG: to choose a crop (the field `focus`, "30%,20%") or a cover. */
  picture(args: In & { picture: string; piece?: string }): {
    svg: string;
    width: number;
    height: number;
  };
  /** Best matches first, or a starter set for "". `lang` is the editor's language. */
  emoji(args: { query: string; lang?: string; limit?: number }): {
    emoji: { emoji: string; name: string; svg: string }[];
  };
  /** Any key of game.yaml: title, cover, dedication, credits, scoring, columns and the rest. */
  set_game(args: Change & { edits: KeyEdit[] }): Changed & { problems: Problem[] };

  // Problems

  /** A table's row as cells with their `labels`, or else the lines around `line` as one text. */
  read_place(args: In & { file: string; line: number }): {
    texts: string[];
    labels: string[] | null;
    first_line: number;
  };
  /** `was` is what `read_place` gave. A row with every cell emptied is removed. */
  mend_place(
    args: Change & { file: string; line: number; was: string[]; texts: string[] },
  ): Changed;

  // Translate. `lang` is the language that is translated into, and may be new to the game.

  translations(args: In & { lang: string }): {
    language: Language;
    /** For each plural form, some numbers that take it. */
    plural_examples: number[][];
    entries: Entry[];
    problems: Problem[];
  };
  /** Writes locales/LANG.po as `rankprint translate` does. `translate` does so too if it must. */
  add_language(args: Change & { lang: string }): Changed & { language: Language };
  translate(
    args: Change & { lang: string; key: string; forms: string[]; have?: string },
  ): Changed & { entry: Entry; face: DrawnFace | null };

  // Design. Each change answers with the design as it now is.

  settings(args: Nothing): { box: Setting[]; layout: Setting[] };
  design(args: In & InEdition & OnLayout): Design;
  /**
   * Any key of layouts/KIND.yaml, such as ["front", "text", "size"], ["front", "price", "boxes",
   * "cost", "when"] or ["fields", "cost"]. A value that equals the inherited one leaves the file,
   * as does null, which so means "as inherited". The value "none" removes what is inherited.
   */
  set_layout(args: Change & OnLayout & { edits: KeyEdit[] }): Changed & { design: Design };
  /** Moves or resizes. It keeps the edges and units that the box is placed by. */
  place_box(args: Change & OnLayout & { path: string[]; rect: Rect }): Changed & { design: Design };
  /** `values` holds its content, such as {text: {field: "note"}} or {shape: "star", fill: "gold"}. */
  add_box(
    args: Change & OnLayout & { name: string; values: Record<string, Value>; parent?: string[] },
  ): Changed & { path: string[]; design: Design };
  remove_box(args: Change & OnLayout & { path: string[] }): Changed & { design: Design };
  /** Puts a box directly behind its sibling `behind`, or with null in front of them all. */
  reorder_box(
    args: Change & OnLayout & { path: string[]; behind: string | null },
  ): Changed & { design: Design };
  /** A new kind, like the kind `like` or else plain. `kind` in the answer is made from `name`. */
  add_kind(
    args: Change & { name: string; like?: string; size?: string },
  ): Changed & { kind: string };
  /** Colours and the font of the whole game, as they apply, and the names that this game sets. */
  style(args: In): {
    font: string;
    fonts: string[];
    colours: Record<string, string>;
    own: string[];
  };
  /** Keys of layouts/style.yaml: ["font"] or ["colours", NAME]. */
  set_style(args: Change & { edits: KeyEdit[] }): Changed;
  /** bytes: a .ttf or .otf file. */
  add_font(args: Change & { name: string }): Changed & { fonts: string[] };

  // Print

  /** Counts the sheets without drawing them. Manual backs make two documents. */
  print_plan(args: Printing): {
    documents: PrintedDocument[];
    pieces: number;
    /** Whether this edition has been printed whole before, so that `only_changed` can work. */
    has_baseline: boolean;
    /** With `only_changed`: what to take out of the box. */
    removed: { kind: string; id: string; count: number; replaced: boolean }[];
    problems: Problem[];
  };
  /** Pages of one document, counted from 0, at most 12 at a time. */
  print_pages(args: Printing & { document: number; start: number; count: number }): {
    pages: string[];
  };
  /** The PDF, or a zip of both for manual backs. Refused as `problems` if the game has errors. */
  print(args: Printing): Download & { documents: PrintedDocument[]; problems: Problem[] };
  calibration(args: { options: PrintOptions }): Download;
  /**
   * A zip. That for "tts" names its pictures by their place, so they also stay in output/.
   * bytes: for "press", an ICC profile to convert to, where `can.icc`.
   */
  export(args: InEdition & { to: string; options?: PrintOptions; dpi?: number }): Download;
  /** The game's folder as a zip, which `rankprint build` and `import_game` take. */
  download_game(args: In): Download;
}

export type Base = "ranking" | "rankster" | "firefly-market" | "blank";
export type Args<Name extends keyof Operations> = Parameters<Operations[Name]>[0];
export type Result<Name extends keyof Operations> = ReturnType<Operations[Name]>;
