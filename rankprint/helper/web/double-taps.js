// The one guard against double taps. A second tap that follows at once, where the first control
// was, is dropped: by then that place may hold the next round's button, or the next game's bin.
// A tap anywhere else counts however soon it comes.

const CONTROLS = "button, a, [type=radio], [type=checkbox]";
const DOUBLE_TAP_MS = 450;
/** How far a finger strays between two taps that were meant as one, in pixels. */
const STRAY = 40;

/** @type {{control: Element, area: DOMRect, x: number, y: number, time: number} | null} */
let lastTap = null;

/** @param {MouseEvent} event */
export function dropDoubleTap(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const { clientX: x, clientY: y, timeStamp: time } = event;
  // A click from the keyboard has no place.
  if (!control || (!x && !y)) return;
  if (lastTap && time - lastTap.time < DOUBLE_TAP_MS) {
    const { area } = lastTap;
    const inside = x >= area.left && x < area.right && y >= area.top && y < area.bottom;
    const near = Math.hypot(x - lastTap.x, y - lastTap.y) < STRAY;
    // Digits, Next and steppers are meant to be tapped again, and show each tap.
    const again = control === lastTap.control ? !control.hasAttribute("data-repeats") : near;
    if (inside && again) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  const area = (control.closest("label") ?? control).getBoundingClientRect();
  lastTap = { control, area, x, y, time };
}
