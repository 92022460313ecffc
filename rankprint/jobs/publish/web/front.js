// The site's front page: speaks the visitor's language, and turns a few choices into a PDF.

/**
 * @typedef {{tag: string, name: string, dir: string}} Language
 * @typedef {"paper" | "backs" | "ink"} Choice
 * @typedef {Record<Choice, string> & {href: string, sheets: number, minutes: number, bytes: number, tonight: number[] | null}} Pdf
 * @typedef {object} Edition
 * @property {Language} language
 * @property {string} title
 * @property {string | null} rules
 * @property {[number, string][]} contents
 * @property {{src: string, width: number, height: number}[]} pictures
 * @property {Pdf[]} files
 * @typedef {object} Site
 * @property {Edition[][]} games
 * @property {Record<string, Record<string, string>>} words
 * @property {Record<string, Language>} languages
 * @property {string[]} letterRegions
 */

/** @type {Choice[]} */
const CHOICES = ["paper", "backs", "ink"];
/** @type {Site} */
const site = JSON.parse(find(document, "#site").textContent ?? "");
const asked = new URLSearchParams(location.search).getAll("lang");
let language =
  bestOf(Object.keys(site.words), [...asked, ...navigator.languages]) ??
  document.documentElement.lang;

/** @param {ParentNode} parent @param {string} selector */
function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} key */
function say(key) {
  return site.words[language]?.[key] ?? "";
}

/** @param {string} tag */
function inFull(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return null;
  }
}

/** The tag that suits the earliest of `wanted`. @param {string[]} tags @param {string[]} wanted */
function bestOf(tags, wanted) {
  for (const tag of wanted) {
    const full = inFull(tag);
    const alike = tags.filter((each) => {
      const other = inFull(each);
      return full && other?.language === full.language && other.script === full.script;
    });
    if (alike.length) return alike.includes(tag) ? tag : alike[0];
  }
  return undefined;
}

/** @param {Pdf} file */
function facts(file) {
  /** @param {number} amount @param {string} unit @param {"short" | "long"} unitDisplay */
  const measured = (amount, unit, unitDisplay) =>
    amount.toLocaleString(language, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });
  const form = new Intl.PluralRules(language).select(file.sheets);
  return [
    (say(`sheets-${form}`) || say("sheets-other")).replace("{count}", `${file.sheets}`),
    say("time").replace("{time}", measured(file.minutes, "minute", "long")),
    measured(Math.max(0.1, file.bytes / 1e6), "megabyte", "short"),
  ].join(" · ");
}

/** @param {Choice} choice @param {string} value */
function nameOf(choice, value) {
  return choice === "paper"
    ? value.charAt(0).toUpperCase() + value.slice(1)
    : say(`${choice}-${value}`);
}

/** @param {Edition} edition */
function fan(edition) {
  return edition.pictures.map((picture) => make("img", { ...picture, alt: "" }));
}

/** @param {Edition[]} editions @param {number} number */
function gameCard(editions, number) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, "#game"));
  const card = /** @type {HTMLElement} */ (find(template.content, ".game").cloneNode(true));
  const tags = editions.map((edition) => edition.language.tag);
  const picker = languagePicker(
    editions.map((edition) => edition.language),
    bestOf(tags, [language, ...navigator.languages]) ?? tags[0] ?? "",
  );
  const region = inFull(navigator.language)?.region ?? "";
  const chosen = {
    paper: site.letterRegions.includes(region) ? "letter" : "a4",
    backs: "none",
    ink: "colour",
  };
  const current = () => /** @type {Edition} */ (editions[picker.selectedIndex]);

  function showFile() {
    /** @param {Pdf} file */
    const misses = (file) => CHOICES.filter((choice) => file[choice] !== chosen[choice]).length;
    const file = /** @type {Pdf} */ ([...current().files].sort((a, b) => misses(a) - misses(b))[0]);
    for (const input of card.querySelectorAll("input")) {
      input.checked = file[/** @type {Choice} */ (input.dataset.choice)] === input.value;
    }
    Object.assign(find(card, ".button"), { href: file.href, textContent: say("download") });
    find(card, ".facts").textContent = facts(file);
    const tonight = file.tonight ? say("tonight").replace("{pages}", file.tonight.join("–")) : "";
    find(card, ".note").textContent = `${say(`backs-${file.backs}-how`)} ${tonight}`;
  }

  function showEdition() {
    const edition = current();
    const lang = edition.language.tag;
    Object.assign(find(card, "h2"), { textContent: edition.title, lang });
    find(card, ".what").textContent = say(`about-${edition.rules}`);
    find(card, ".fan").replaceChildren(...fan(edition));
    find(card, ".contents").replaceChildren(
      ...edition.contents.map(([count, name]) =>
        make("li", { lang, dir: "auto" }, name, " ", make("b", {}, `${count}`)),
      ),
    );
    showFile();
  }

  /** @param {Choice} choice */
  function question(choice) {
    const values = new Set(editions.flatMap((each) => each.files.map((file) => file[choice])));
    const answers = [...values].map((value) => {
      const input = make("input", { type: "radio", name: `${choice}-${number}`, value });
      input.dataset.choice = choice;
      input.addEventListener("change", () => {
        chosen[choice] = value;
        showFile();
      });
      return make("label", {}, input, make("span", {}, nameOf(choice, value)));
    });
    return make(
      "fieldset",
      { hidden: values.size < 2 },
      make("legend", {}, say(choice)),
      make("div", {}, ...answers),
    );
  }

  picker.addEventListener("change", showEdition);
  const label = make(
    "label",
    { className: "language", hidden: tags.length < 2 },
    make("span", { className: "caption" }, say("language")),
    picker,
  );
  find(card, ".choices").append(label, ...CHOICES.map(question));
  showEdition();
  return card;
}

/** @param {Language[]} languages @param {string} chosen @param {HTMLSelectElement} select */
function languagePicker(languages, chosen, select = make("select", {})) {
  select.replaceChildren(
    ...languages.map(({ tag, name }) =>
      make("option", { value: tag, lang: tag, selected: tag === chosen }, name),
    ),
  );
  return select;
}

function show() {
  Object.assign(document.documentElement, { lang: language, dir: site.languages[language]?.dir });
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
  find(document, "#games").replaceChildren(...site.games.map(gameCard));
}

const pagePicker = /** @type {HTMLSelectElement} */ (find(document, "#page-language"));
languagePicker(Object.values(site.languages), language, pagePicker);
pagePicker.addEventListener("change", () => {
  language = pagePicker.value;
  history.replaceState(null, "", `?lang=${language}`);
  show();
});
find(document, ".bar label").hidden = false;
show();

export {};
