type GameName = "ranking" | "rankster-coop" | "rankster-teams" | "score-pad";
type Outcome = "playing" | "won" | "tied" | "lost";
type Child = Node | string | number | false | null | undefined | Child[];

/** What page.py and rule_tables.py put into the page. */
interface PageData {
  rules: {
    identityKeys: string[];
    setupKeys: Record<GameName, string[]>;
    roundKeys: Record<GameName, string[]>;
    players: Record<GameName, [fewest: number, most: number]>;
    colours: string[];
    target: number;
    targets: [lowest: number, highest: number];
    slots: number[];
    finalBoards: number[][];
    /** By the house rule against negative rounds, then slot, then stones. */
    tilePoints: number[][][];
    rankings: number[][];
    mostSeats: number;
    coopLaps: Record<number, number>;
    coopPoints: number[][];
    /** With fewer, as many and more rounds right than wrong. */
    coopOutcomes: Outcome[];
    smallestTeam: number;
    calls: Record<string, number[] | string>;
    pad: Record<"rounds" | "targets" | "worths" | "counts", [lowest: number, highest: number]> & {
      playerRange: string;
      mostColumns: number;
      longestName: number;
    };
  };
  qr: {
    format: number;
    versions: { blocks: number[]; checks: number; aligners: number[]; stamp: number }[];
  };
  languages: Record<
    string,
    { name: string; direction: string; messages: Record<string, string | string[]> }
  >;
  printedAddress: string;
  longestLink: number;
  longestField: number;
  installable: boolean;
}

/** A round as a record holds it. A seat that is not in the round has null. */
interface Round {
  slots?: (number | null)[];
  counts?: (number[] | null)[];
  present?: boolean[];
  stones?: number[];
  decision?: number[];
  guess?: number[];
  match?: boolean;
  rival?: string | number[];
  rival_match?: boolean;
}

/** A round while it is being entered, when parts are missing. */
interface Draft extends Round {
  /** Rankster: whether rankings are being entered, and the entries of the form that is not. */
  full?: boolean;
  other?: Round;
  /** A pad: each cell's text, the cell in hand, and whether a digit starts that cell anew. */
  typed?: string[][];
  cursor?: [seat: number, column: number];
  fresh?: boolean;
}

interface Team {
  name: string;
  players: string[];
  /** The numbers by which its players go if they have no name. */
  numbers: number[];
}

interface Column {
  name: string;
  each: number;
}

interface Pad {
  players: [fewest: number, most: number];
  columns: Column[];
  rounds: number | null;
  target: number | null;
  wins: "highest" | "lowest";
}

/** What the code on a score card says about its game. */
interface ScoreCard {
  family: string;
  title: string;
  scoring: Pad | null;
}

/** What tells a game from all others, and a later state of it from an earlier one. */
interface Identity {
  id: string;
  revision: number;
}

interface HouseRules {
  target: number;
  no_negative_rounds: boolean;
}

/** A record with its defaults filled in. Lists that its game does not use are empty. */
interface GameRecord {
  game: GameName;
  title: string;
  scoring: Pad | null;
  start_points: number[];
  /** Who plays the next round. */
  present: boolean[];
  players: string[];
  /** The order in which they came, which gives each a stand-in and a mark wherever they sit. */
  numbers: number[];
  teams: Team[];
  colours: string[];
  house_rules: HouseRules;
  rounds: Round[];
}

/** The code is the one that `rankprint score` gives. Round 0 is the set-up. */
interface Refusal {
  code: string;
  round: number;
}

interface Turn {
  seat: number;
  team?: number;
}

interface Standings {
  /** The points of each round that counts. */
  points: number[][];
  totals: number[];
  outcome: Outcome;
  winners: number[];
  turns: Turn[];
  /** How many rounds the game has, once that is known. */
  length: number | null;
}

/** A change, as the page tells of it. `name` is its message. */
interface Change {
  name: string;
  number?: number;
  seat?: number;
  /** Changes to one field that follow each other are one step. */
  field?: string;
}

/** An entry of the log: a change, and the state on its other side. */
interface Step {
  what: Change;
  draft: Draft | null;
  record?: GameRecord;
}

interface Game extends Identity {
  started: number;
  updated: number;
  ended: number | null;
  deleted?: number;
  /** The revision at which it last left this phone or came to it. */
  handed: number;
  /** May hold rounds past the end, which an edit can bring back. */
  record: GameRecord;
  draft: Draft | null;
  edit: { index: number; draft: Draft } | null;
  past: Step[];
  future: Step[];
}

interface Seat {
  name: string;
  colour: string;
  team: number;
}

/** The set-up form. Seats beyond `count` are remembered for a larger table. */
interface Setup {
  game: GameName;
  seats: Seat[];
  count: number;
  teamNames: string[];
  house_rules: HouseRules;
}

/** The set-up as the form shows it, for the game on the scanned card. */
interface OfferedSetup extends Setup {
  title: string;
  scoring: Pad | null;
}

interface Settings {
  current: string;
  /** The language of the last card, and the one from the menu, which wins. */
  language: string;
  chosenLanguage: string;
  /** The set-up offers only this card's game. */
  card: ScoreCard | null;
  fullRankings: boolean;
  setup: Setup;
}

interface Notice {
  message: string;
  refusals?: Refusal[];
  action?: { label: string; run: () => void };
}
