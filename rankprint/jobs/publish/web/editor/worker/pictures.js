// Decodes, turns, crops and scales a picture for the engine, as Pillow does on the command line.

/** @import { Files, Order } from "./types.js" */

// As GLANCE_SIDE in model/frames.py.
const GLANCE_SIDE = 32;

/** @param {number} width @param {number} height */
function blank(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * Shrinks by halves, since some browsers skip pixels in one long step.
 * @param {ImageBitmap | OffscreenCanvas} source @param {Order["part"]} part @param {Order["size"]} size
 * @returns {OffscreenCanvasRenderingContext2D}
 */
function scaled(source, [left, top, across, down], [width, height]) {
  const from = [across * source.width, down * source.height];
  const [wide, high] = /** @type {[number, number]} */ (from);
  const step = blank(Math.max(width, Math.ceil(wide / 2)), Math.max(height, Math.ceil(high / 2)));
  const { canvas } = step;
  step.drawImage(
    source,
    left * source.width,
    top * source.height,
    wide,
    high,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  const isDone = canvas.width === width && canvas.height === height;
  return isDone ? step : scaled(canvas, [0, 0, 1, 1], [width, height]);
}

/**
 * A canvas keeps hidden pixels black, which printers would blend into a dark fringe. Each takes
 * the colour of a visible neighbour, or else white.
 * @param {ImageData} image
 */
function removeFringe({ data, width }) {
  const steps = [-4, 4, -4 * width, 4 * width];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]) continue;
    const step = steps.find((each) => data[at + each + 3]);
    if (step) data.copyWithin(at, at + step, at + step + 3);
    else data.fill(255, at, at + 3);
  }
}

/** The colours alone, as the PDF holds transparency apart. @param {ImageData} image */
async function asJpeg({ data, width, height }) {
  const solid = data.slice();
  for (let at = 3; at < solid.length; at += 4) solid[at] = 255;
  const context = blank(width, height);
  context.putImageData(new ImageData(solid, width, height), 0, 0);
  const blob = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
  return new Uint8Array(await blob.arrayBuffer());
}

/** Only a page can draw an SVG. @param {string} svg @returns {Promise<ImageBitmap>} */
function drawnByPage(svg) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ type: "svg", svg, port: port2 }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("not drawn")));
  });
}

/** Returns the picture as RGBA, as JPEG, and at a glance. @param {Order} order @param {Files} files */
export async function decoded({ svg, path = "", part, size, black }, files) {
  const bitmap = await (svg
    ? drawnByPage(svg)
    : createImageBitmap(new Blob([files.readFile(path)])));
  const context = scaled(bitmap, part, size);
  bitmap.close();
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = `rgba(255, 255, 255, ${black / 255})`;
  context.fillRect(0, 0, ...size);
  const image = context.getImageData(0, 0, ...size);
  removeFringe(image);
  const glance = scaled(context.canvas, [0, 0, 1, 1], [GLANCE_SIDE, GLANCE_SIDE]);
  return [
    image.data,
    await asJpeg(image),
    glance.getImageData(0, 0, GLANCE_SIDE, GLANCE_SIDE).data,
  ];
}
