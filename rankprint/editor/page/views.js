/** Builds the page's elements. A game's words only ever become text nodes. */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} code
 * @property {string} place
 * @property {string} message
 * @property {string} hint
 *
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} text
 * @property {string} words All else that a search looks in.
 * @property {string} place
 * @property {number} count
 * @property {number} width In millimetres, like the height.
 * @property {number} height
 * @property {boolean} round
 * @property {string} front The name of a face, which changes when its look does.
 * @property {string | null} back
 * @property {Problem[]} problems
 *
 * @typedef {{kind: string, name: string, pieces: Piece[]}} Kind
 *
 * @typedef {object} Snapshot
 * @property {string} version
 * @property {string} title
 * @property {string} language
 * @property {{tag: string, name: string}[]} languages
 * @property {Kind[]} kinds
 * @property {Problem[]} problems Those that belong to no piece.
 * @property {boolean} outdated A file is broken, and the pieces are the last good ones.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Moves as little as it can, which is what keeps the scroll position and the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Problem[]} problems */
export function worst(problems) {
  if (problems.some((problem) => problem.severity === "error")) return "error";
  return problems.length ? "warning" : "";
}

/** @param {Problem} problem */
export function problemView(problem) {
  const label = element("b", "", `${problem.severity}[${problem.code}]`);
  return element(
    "li",
    problem.severity,
    element("p", "", label, " ", element("code", "", problem.place)),
    element("p", "", problem.message),
    element("p", "hint", problem.hint && `hint: ${problem.hint}`),
  );
}

/** @param {Problem[]} problems */
export function problemList(problems) {
  return element("ul", "problems", ...problems.map(problemView));
}

/** @param {Piece} piece */
export function sizeOf(piece) {
  const [width, height] = [piece.width, piece.height].map((side) => Number(side.toFixed(1)));
  return piece.round ? `${width} mm across` : `${width} × ${height} mm`;
}

/**
 * @param {"button" | "div"} tag
 * @param {Piece} piece
 * @param {("front" | "back")[]} sides
 */
function facesView(tag, piece, sides) {
  const faces = element(tag, piece.round ? "faces round" : "faces");
  faces.style.setProperty("--width", String(piece.width));
  faces.style.setProperty("--height", String(piece.height));
  for (const side of sides.filter((name) => piece[name])) {
    const image = element("img", side);
    image.loading = "lazy";
    image.alt = side === "front" ? piece.text || piece.id : "Back";
    image.src = `faces/${piece[side]}.svg`;
    faces.append(image);
  }
  return faces;
}

/** @param {Piece} piece @param {boolean} withBack */
export function pieceView(piece, withBack) {
  const caption = element("figcaption", "", element("span", "name", piece.id));
  caption.title = `${piece.id}\n${piece.place}`;
  if (piece.count > 1) caption.append(element("b", "", `×${piece.count}`));
  const faces = facesView("button", piece, withBack ? ["front", "back"] : ["front"]);
  const view = element(
    "div",
    `piece ${worst(piece.problems)}`,
    element("figure", "", faces, caption),
  );
  if (piece.problems.length) view.append(problemList(piece.problems));
  return view;
}

/** @param {Piece} piece */
export function sharedBackView(piece) {
  const caption = element("figcaption", "", element("b", "", "Back of all"));
  return element(
    "div",
    "piece",
    element("figure", "", facesView("button", piece, ["back"]), caption),
  );
}

/** @param {Piece} piece */
export function closeUpView(piece) {
  const facts = [sizeOf(piece), piece.count > 1 ? `${piece.count} copies` : "", piece.place];
  return [
    element("p", "facts", facts.filter(Boolean).join(" · ")),
    facesView("div", piece, ["front", "back"]),
    problemList(piece.problems),
  ];
}
