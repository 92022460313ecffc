// What only a page can do with pictures: draw an SVG, and read a phone's HEIC photo.

const LONGEST_SIDE = 4096;
const HEIC_BRAND = /^ftyp(hei[cxms]|hev[cx]|mif1|msf1)$/;

/** @param {Blob} blob */
async function loaded(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  try {
    await image.decode();
    return image;
  } finally {
    // WebKit needs the address until the picture has been drawn.
    setTimeout(() => URL.revokeObjectURL(image.src), 10_000);
  }
}

/** @param {HTMLImageElement} image @param {number} scale */
function painted(image, scale) {
  const canvas = new OffscreenCanvas(
    Math.round(image.naturalWidth * scale),
    Math.round(image.naturalHeight * scale),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {string} svg A copy that the engine has vetted, at the size that is wanted. */
export async function drawnSvg(svg) {
  return createImageBitmap(painted(await loaded(new Blob([svg], { type: "image/svg+xml" })), 1));
}

/** A HEIC photo becomes a JPEG, so that its game opens in any browser. @param {File} file */
export async function prepareFile(file) {
  if (!HEIC_BRAND.test(await file.slice(4, 12).text())) return file;
  try {
    const image = await loaded(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const jpeg = await painted(image, scale).convertToBlob({ type: "image/jpeg", quality: 0.92 });
    return new File([jpeg], `${file.name.replace(/\.[^.]*$/, "")}.jpg`, { type: jpeg.type });
  } catch {
    throw Object.assign(new Error(file.name), { name: "picture-unreadable" });
  }
}
