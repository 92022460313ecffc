/** Keeps the page in step with the game's files, and with the search. */

/** @import {Kind, Piece, Snapshot} from "./views.js" */
import {
  arrange,
  closeUpView,
  counted,
  element,
  pieceView,
  problemList,
  problemView,
  sharedBackView,
  sizeOf,
  worst,
} from "./views.js";

const POLL_MS = 100;
const IDLE_POLL_MS = 1000;

/**
 * @template {HTMLElement} Found
 * @param {string} id
 * @param {new () => Found} type
 */
function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
const part = (id) => find(id, HTMLElement);
const search = find("search", HTMLInputElement);
const language = find("language", HTMLSelectElement);
const size = find("size", HTMLInputElement);
const closeUp = find("close-up", HTMLDialogElement);
const onlyProblems = part("only-problems");
const choices = new URLSearchParams(location.search);

/** @type {Snapshot | null} */
let snapshot = null;
/** Views by all that they show, so that an unchanged piece keeps its element. */
let views = /** @type {Map<string, HTMLElement>} */ (new Map());
/** @type {{name: string, piece: Piece, view: HTMLElement, words: string}[]} */
let shown = [];
/** @type {Map<string, ReturnType<typeof newSection>>} */
const sections = new Map();
let enlarged = { name: "", index: 0 };

/** Ignores case and accents. @param {string} text */
function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

/** @param {string} kind */
function newSection(kind) {
  const heading = element("h2", "");
  const pieces = element("div", "pieces");
  const section = element("section", "", heading, pieces);
  const link = element("a", "");
  section.id = `kind-${kind}`;
  link.href = `#${encodeURIComponent(section.id)}`;
  return { section, heading, pieces, link, members: /** @type {HTMLElement[]} */ ([]) };
}

/**
 * @param {Kind} kind
 * @param {(key: unknown[], build: () => HTMLElement) => HTMLElement} viewOf
 */
function showKind({ kind, name, pieces }, viewOf) {
  const parts = sections.get(kind) ?? newSection(kind);
  sections.set(kind, parts);
  const first = pieces[0];
  const sharedBack =
    first?.back && pieces.length > 2 && pieces.every((piece) => piece.back === first.back);
  parts.members = pieces.map((piece) => {
    const key = [kind, piece.id, piece.front, piece.back, piece.count, piece.problems, sharedBack];
    const view = viewOf(key, () => pieceView(piece, !sharedBack));
    const problems = piece.problems.map((problem) => problem.code);
    const words = folded(
      [name, `${kind}/${piece.id}`, piece.text, piece.words, ...problems].join(" "),
    );
    shown.push({ name: `${kind}/${piece.id}`, piece, view, words });
    return view;
  });
  const back = sharedBack ? [viewOf([kind, first.back], () => sharedBackView(first))] : [];
  arrange(parts.pieces, [...back, ...parts.members]);
  const copies = pieces.reduce((sum, piece) => sum + piece.count, 0);
  const facts = [
    counted(copies, "piece"),
    ...(new Set(pieces.map(sizeOf)).size === 1 && first ? [sizeOf(first)] : []),
  ];
  parts.heading.replaceChildren(
    element("bdi", "", name),
    element("span", "aside", facts.join(" · ")),
  );
  parts.link.replaceChildren(element("bdi", "", name), element("span", "aside"));
  return parts;
}

/** @param {Snapshot} next */
function showPieces(next) {
  const before = views;
  const sameEdition = snapshot?.language === next.language;
  const faces = new Set(shown.map(({ piece }) => piece.front));
  views = new Map();
  shown = [];
  const kinds = next.kinds.map((kind) =>
    showKind(kind, (parts, build) => {
      const key = JSON.stringify(parts);
      const view = before.get(key) ?? build();
      views.set(key, view);
      return view;
    }),
  );
  arrange(
    part("sections"),
    kinds.map((parts) => parts.section),
  );
  arrange(
    part("kinds"),
    kinds.map((parts) => parts.link),
  );
  const changed = sameEdition ? shown.filter(({ piece }) => !faces.has(piece.front)) : [];
  // When a layout changes them all, marking each says nothing.
  for (const { view } of changed.length <= 12 ? changed : []) {
    const glow = ["0 0 0 5px #3b82f6", "0 0 0 5px #3b82f600"];
    view.querySelector("img")?.animate({ boxShadow: glow }, { duration: 1800, easing: "ease-in" });
  }
}

/** @param {Snapshot} next */
function showProblems(next) {
  const all = [...next.problems, ...shown.flatMap(({ piece }) => piece.problems)];
  const distinct = [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
  const errors = distinct.filter((problem) => problem.severity === "error").length;
  const warnings = distinct.length - errors;
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  onlyProblems.textContent = counts.filter(Boolean).join(", ");
  onlyProblems.title = "Show only the pieces with problems";
  onlyProblems.className = worst(all);
  onlyProblems.hidden = !all.length;
  if (!all.length) onlyProblems.ariaPressed = "false";
  // A broken file's error stays in view, wherever the page is scrolled to.
  const broken = part("broken");
  broken.hidden = !next.outdated;
  const notice = element("p", "", "These are the last good cards. Fix this and save:");
  broken.replaceChildren(...(next.outdated ? [notice, problemList(next.problems)] : []));
  part("general").replaceChildren(...(next.outdated ? [] : next.problems.map(problemView)));
}

/** @param {Snapshot} next */
function show(next) {
  document.title = `${next.title} · Rankprint preview`;
  part("title").textContent = next.title;
  language.replaceChildren(...next.languages.map(({ tag, name }) => new Option(name, tag)));
  language.value = next.language;
  language.hidden = next.languages.length < 2;
  showPieces(next);
  showProblems(next);
  snapshot = next;
  filter();
  if (closeUp.open) {
    // Editing a card's text may change its id, but not its place in the deck.
    const index = visible().findIndex(({ name }) => name === enlarged.name);
    enlarge(index < 0 ? enlarged.index : index);
  }
}

function visible() {
  return shown.filter(({ view }) => !view.hidden);
}

function filter() {
  const terms = folded(search.value).split(/\s+/);
  const troubled = onlyProblems.ariaPressed === "true";
  for (const { piece, view, words } of shown) {
    view.hidden =
      !terms.every((term) => words.includes(term)) || (troubled && !piece.problems.length);
  }
  for (const { section, link, members } of sections.values()) {
    const count = members.filter((view) => !view.hidden).length;
    section.hidden = !count;
    link.hidden = !count;
    link.lastElementChild?.replaceChildren(String(count));
  }
  const nothing = part("nothing");
  nothing.hidden = !shown.length || visible().length > 0;
  nothing.textContent = search.value
    ? `No piece matches “${search.value}”.`
    : "No piece has a problem of its own.";
}

/** @param {number} wanted */
function enlarge(wanted) {
  const pieces = visible();
  const index = (wanted + pieces.length) % pieces.length;
  const found = pieces[index];
  if (!found) return closeUp.close();
  enlarged = { name: found.name, index };
  part("close-up-name").textContent = found.name;
  part("close-up-body").replaceChildren(...closeUpView(found.piece));
  if (!closeUp.open) closeUp.showModal();
}

/** Kept in the address, so that a reload or a bookmark shows the same. @param {string} name @param {string} value */
function choose(name, value) {
  if (value) choices.set(name, value);
  else choices.delete(name);
  history.replaceState(null, "", `?${choices}`);
}

/** @param {string} text @param {boolean} behind */
function setStatus(text, behind) {
  const status = part("status");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("behind", behind);
}

async function follow() {
  let pause = document.hidden ? IDLE_POLL_MS : POLL_MS;
  const lang = choices.get("lang") ?? "";
  let answer;
  try {
    const query = new URLSearchParams({ lang, seen: snapshot?.version ?? "" });
    const response = await fetch(`snapshot?${query}`);
    answer = response.status === 204 ? null : await response.json();
  } catch {
    pause = IDLE_POLL_MS;
  }
  setTimeout(follow, pause);
  if (answer === undefined) return setStatus("Stopped. Run rankprint preview again.", true);
  if (answer && lang === (choices.get("lang") ?? "")) show(answer);
  setStatus(snapshot?.outdated ? "Waiting for a fix" : "Follows each save", !!snapshot?.outdated);
}

function resize() {
  document.documentElement.style.setProperty("--zoom", size.value);
}

search.value = choices.get("q") ?? "";
size.value = choices.get("size") ?? size.value;
resize();
search.addEventListener("input", () => {
  filter();
  choose("q", search.value);
});
size.addEventListener("input", resize);
size.addEventListener("change", () => choose("size", size.value));
language.addEventListener("change", () => choose("lang", language.value));
onlyProblems.addEventListener("click", () => {
  onlyProblems.ariaPressed = String(onlyProblems.ariaPressed !== "true");
  filter();
  scrollTo(0, 0);
});
part("sections").addEventListener("click", ({ target }) => {
  const clicked = target instanceof Element && target.closest(".faces")?.closest(".piece");
  if (!clicked) return;
  const own = visible().findIndex(({ view }) => view === clicked);
  enlarge(
    own < 0 ? visible().findIndex(({ view }) => view.parentNode === clicked.parentNode) : own,
  );
});
part("previous").addEventListener("click", () => enlarge(enlarged.index - 1));
part("next").addEventListener("click", () => enlarge(enlarged.index + 1));
part("close").addEventListener("click", () => closeUp.close());
closeUp.setAttribute("closedby", "any");
document.addEventListener("keydown", (event) => {
  if (closeUp.open) {
    if (event.key === "ArrowLeft") enlarge(enlarged.index - 1);
    if (event.key === "ArrowRight") enlarge(enlarged.index + 1);
  } else if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.select();
  }
});
for (const header of document.getElementsByTagName("header")) {
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--header", `${header.offsetHeight + 16}px`);
  }).observe(header);
}
follow();
