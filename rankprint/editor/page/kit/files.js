// Files on their way in and out of the page.

import { h } from "./dom.js";

export const PICTURES = "image/*,.heic,.svg";
export const TABLES = ".csv,.tsv,.txt,.xlsx,.ods";

/**
 * Asks for files, and returns none if the user cancels.
 * @param {string} accept
 * @returns {Promise<File[]>}
 */
export function pickFiles(accept, multiple = false) {
  // Safari reports no choice for an input that is not in the document.
  const input = h("input", { type: "file", accept, multiple, hidden: true });
  document.body.append(input);
  return new Promise((resolve) => {
    const done = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.addEventListener("change", done);
    input.addEventListener("cancel", done);
    input.click();
  });
}

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/") || /\.(hei[cf]|jpe?g|png|svg|webp)$/i.test(file.name);
}

/**
 * Returns a file's name as a title: `aunt_may.jpg` is "aunt may".
 * @param {File} file
 */
export function titleOf(file) {
  return file.name.replace(/\.[^.]*$/, "").replaceAll("_", " ");
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Shows a picture in an image element. As an image, an SVG can run nothing and reach nothing.
 * @param {HTMLImageElement} image
 * @param {string | Blob} picture SVG text, or a file
 */
export function showPicture(image, picture) {
  const blob =
    typeof picture === "string" ? new Blob([picture], { type: "image/svg+xml" }) : picture;
  const address = URL.createObjectURL(blob);
  const release = () => URL.revokeObjectURL(address);
  image.addEventListener("load", release, { once: true });
  image.addEventListener("error", release, { once: true });
  image.src = address;
  return image;
}

/**
 * @param {string | Blob} picture
 * @param {string} alt
 */
export function pictureOf(picture, alt = "", look = "") {
  return showPicture(h("img", { alt, class: look, draggable: "false" }), picture);
}
