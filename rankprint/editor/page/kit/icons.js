// The editor's icons: strokes on a grid of 24.

const PATHS = {
  cards:
    "M9 4.5h9a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H10a2 2 0 0 1-2-2v-12a1 1 0 0 1 1-1zM8 7l-4.2 1.2a1 1 0 0 0-.7 1.2l2.4 8.3a1 1 0 0 0 1.2.7l1.3-.4",
  design: "M7 5h10M7 19h10M5 7v10M19 7v10M3 3h4v4H3zM17 3h4v4h-4zM3 17h4v4H3zM17 17h4v4h-4z",
  translate:
    "M3 6h10M8 4v2M11 6c-.7 3.8-3.2 6.5-7 8M5.5 9c1.2 2.2 3 3.8 5.5 4.8M12.5 20.5l4-10 4 10M14 17.5h5",
  problems:
    "M10.3 4.5a2 2 0 0 1 3.4 0l7.2 12.5a2 2 0 0 1-1.7 3H4.8a2 2 0 0 1-1.7-3zM12 9.5v4M12 16.7v.1",
  print:
    "M7 8V3.5h10V8M7 17H5a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-2M7 13.5h10v7H7z",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  photo:
    "M5 4.5h14a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-11a2 2 0 0 1 2-2zM3 16l5-5 6 6M13 16l3-3 5 4.5M15.5 8.8v.1",
  emoji:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8.3 14.2c1.8 2.6 5.6 2.6 7.4 0M9.2 9.5v.6M14.8 9.5v.6",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
  table:
    "M5 4.5h14a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-11a2 2 0 0 1 2-2zM3 9.5h18M3 14.5h18M9.5 4.5v15",
  wall: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  trash:
    "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 11.6a1.5 1.5 0 0 0 1.5 1.4h6.4a1.5 1.5 0 0 0 1.5-1.4L17.5 7M10.3 11v5M13.7 11v5",
  copy: "M10 8.5h8.5a1.5 1.5 0 0 1 1.5 1.5v8.5a1.5 1.5 0 0 1-1.5 1.5H10a1.5 1.5 0 0 1-1.5-1.5V10A1.5 1.5 0 0 1 10 8.5zM5 15.5a1.5 1.5 0 0 1-1-1.5V5.5A1.5 1.5 0 0 1 5.5 4H14a1.5 1.5 0 0 1 1.5 1",
  download:
    "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 16v2.5A1.5 1.5 0 0 0 6 20h12a1.5 1.5 0 0 0 1.5-1.5V16",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4.5 16v2.5A1.5 1.5 0 0 0 6 20h12a1.5 1.5 0 0 0 1.5-1.5V16",
  next: "M9.5 6l6 6-6 6",
  previous: "M14.5 6l-6 6 6 6",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  more: "M5.5 11.5v1M12 11.5v1M18.5 11.5v1",
  sliders:
    "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  lock: "M6.5 10.5h11A1.5 1.5 0 0 1 19 12v7a1.5 1.5 0 0 1-1.5 1.5h-11A1.5 1.5 0 0 1 5 19v-7a1.5 1.5 0 0 1 1.5-1.5zM8 10.5V8a4 4 0 0 1 8 0v2.5M12 14.5v2",
  tag: "M4 5v6.5l8.5 8.5a1.5 1.5 0 0 0 2 0l5.5-5.5a1.5 1.5 0 0 0 0-2L11.5 4H5a1 1 0 0 0-1 1zM8.5 8.5v.1",
  box: "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5v13",
  text: "M5.5 7.5V5h13v2.5M12 5v14M9.5 19h5",
  shape: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM17.5 10.5h3v10h-10v-3",
  group: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.1M20 20h-3M14 20v.1",
  palette:
    "M12 3a9 9 0 0 0 0 18c2 0 2.3-1.5 1.6-2.7-.8-1.4.1-2.8 1.7-2.8H17a4 4 0 0 0 4-4C21 6.8 17 3 12 3zM7.5 12v.1M9.5 8v.1M14.5 7.5v.1",
  ruler: "M3 8.5h18v7H3zM7 8.5v3M10.5 8.5v2M14 8.5v3M17.5 8.5v2",
  zip: "M6.5 3h7.5l5 5v11.5a1.5 1.5 0 0 1-1.5 1.5h-11A1.5 1.5 0 0 1 5 19.5v-15A1.5 1.5 0 0 1 6.5 3zM10 6h.1M10 9h.1M10 12h.1M9 15h2v3H9z",
  again: "M19.5 11a7.5 7.5 0 0 0-13.6-3.5M5 4v4h4M4.5 13a7.5 7.5 0 0 0 13.6 3.5M19 20v-4h-4",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.8v.1",
  home: "M4 11l8-7 8 7v8a1 1 0 0 1-1 1h-4.5v-6h-5v6H5a1 1 0 0 1-1-1z",
  pencil: "M4 20l1-4.5L16 4.5a2 2 0 0 1 2.8 0l.7.7a2 2 0 0 1 0 2.8L8.5 19zM14 6.5l3.5 3.5",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12zM12 9.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4z",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  start: "M4 6.5h16M4 12h10M4 17.5h13",
  center: "M4 6.5h16M7 12h10M5.5 17.5h13",
  end: "M4 6.5h16M10 12h10M7 17.5h13",
  justify: "M4 6.5h16M4 12h16M4 17.5h16",
  top: "M4 4.5h16M12 19v-10M8.5 12.5L12 9l3.5 3.5",
  middle: "M4 12h16M12 3v5.5M12 21v-5.5M9.5 6L12 8.5 14.5 6M9.5 18l2.5-2.5 2.5 2.5",
  bottom: "M4 19.5h16M12 5v10M8.5 11.5L12 15l3.5-3.5",
};

/** @typedef {keyof typeof PATHS} IconName */

const DIRECTED = new Set(["undo", "redo", "next", "previous", "list"]);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {SVGElement[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {IconName} name */
export function icon(name) {
  const look = DIRECTED.has(name) ? "icon directed" : "icon";
  const attributes = { class: look, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/**
 * @param {string} name
 * @returns {name is IconName}
 */
export function isIcon(name) {
  return name in PATHS;
}
