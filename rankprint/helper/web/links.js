import { DATA } from "./data.js";
import { gameTitle, memberNames, sideNames } from "./names.js";
import { handedRecord } from "./records.js";
import { standingsOf } from "./rules.js";

/**
 * @param {Game} game
 * @returns {string | null} Nothing for a game that no page would open.
 */
export function recordLink(game) {
  const bytes = new TextEncoder().encode(JSON.stringify(handedRecord(game)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // Another phone cannot open a file on this machine, but it may know the printed address.
  const page = location.protocol === "file:" ? DATA.printedAddress : location.href.split("#")[0];
  return data.length > DATA.longestLink ? null : `${page}#record=${data}`;
}

/**
 * @param {string} written Data in an address, such as what follows `#record=`.
 * @returns {unknown} Its JSON, or undefined if it is damaged or too long.
 */
export function decodeData(written) {
  const data = written.replace(/[\s=]/g, "");
  if (data.length > DATA.longestLink) return undefined;
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/**
 * Opens a finished game in BG Stats, a log of board game plays.
 * @param {Game} game
 */
export function bgStatsLink({ id, record, ended, updated }) {
  const { totals, winners, outcome } = standingsOf(record);
  const together = record.game === "rankster-coop";
  const seats = record.teams.length
    ? record.teams.flatMap((_, side) => memberNames(record, side).map((name) => ({ name, side })))
    : memberNames(record).map((name, side) => ({ name, side }));
  const players = seats.map(({ name, side }, seat) => ({
    name,
    // BG Stats remembers players by this, so two of one name must differ.
    sourcePlayerId: `${name}#${seats.slice(0, seat).filter((other) => other.name === name).length}`,
    startPlayer: seat === 0,
    winner: together ? outcome === "won" : winners.includes(side),
    score: totals[together ? 0 : side],
    ...(record.teams.length > 0 && { team: sideNames(record)[side] }),
  }));
  const play = {
    sourceName: "Rankprint",
    sourcePlayId: id,
    playDate: new Date(ended ?? updated).toISOString().slice(0, 19).replace("T", " "),
    game: {
      name: gameTitle(record),
      sourceGameId: record.title ? `${record.game}:${record.title}` : record.game,
      highestWins: record.scoring?.wins !== "lowest",
      noPoints: false,
    },
    players,
  };
  const data = encodeURIComponent(JSON.stringify(play));
  return `https://app.bgstatsapp.com/createPlay.html?data=${data}`;
}
