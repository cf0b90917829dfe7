// Tells a tap on the board from a scroll or a pinch. Clicks would not do: a browser drops
// them for a long press, and when one thumb comes down before the other is up.

const SLIP = 12; // px that a finger may drift
const TOGETHER = 50; // ms within which two fingers are one gesture
const ECHO_TIME = 500; // ms within which a second tap on the same spot is a double tap
const ECHO_DISTANCE = 24;

const cellOf = (event) => event.target.closest?.("[data-cell]")?.dataset.cell ?? "";
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export function watchTaps(board, tap) {
  const fingers = new Map();
  let lastLift = -Infinity;
  let tapped = "";

  const spoilAll = () => fingers.forEach((finger) => (finger.cell = ""));

  addEventListener("pointerdown", (down) => {
    if (down.isPrimary) fingers.clear();
    const together = [...fingers.values()].some((f) => down.timeStamp - f.down.timeStamp < TOGETHER);
    fingers.set(down.pointerId, { down, cell: down.button === 0 ? cellOf(down) : "" });
    if (together) spoilAll();
  });
  addEventListener("pointermove", (move) => {
    const finger = fingers.get(move.pointerId);
    if (finger && fingers.size > 1 && apart(finger.down, move) > SLIP) spoilAll();
  });
  addEventListener("pointercancel", () => {
    fingers.clear();
    tapped = "";
  });
  addEventListener("pointerup", (up) => {
    const finger = fingers.get(up.pointerId);
    fingers.delete(up.pointerId);
    lastLift = up.timeStamp;
    tapped = "";
    if (!finger?.cell) return;
    const sameCell = up.pointerType === "mouse" && cellOf(up) === finger.cell;
    if (sameCell || apart(finger.down, up) <= SLIP) tap((tapped = finger.cell));
  });

  // A tap that has been taken needs no mouse events, focus and click, which would delay its frame.
  board.addEventListener("touchend", (end) => tapped && end.cancelable && end.preventDefault());

  // Screen readers and voice control click, and only some of them send pointer events first.
  board.addEventListener("click", (click) => {
    const cell = cellOf(click);
    const handled = click.timeStamp - lastLift < ECHO_TIME && (click.detail > 0 || cell === tapped);
    tapped = "";
    if (cell && !handled) tap(cell);
  });
  board.addEventListener("contextmenu", (menu) => menu.pointerType === "touch" && menu.preventDefault());
  guardDialogs();
}

/** It listens to no event that a finger sends in a tap, since each would delay the frame. */
export function watchHover(board, hover) {
  let hovered = "";
  const moveTo = (cell) => cell === hovered || hover((hovered = cell));
  board.addEventListener("pointermove", (move) => move.pointerType === "mouse" && moveTo(cellOf(move)));
  board.addEventListener("mouseleave", () => moveTo(""));
}

/** The second half of a double tap must not press what the first half put under the finger. */
function guardDialogs() {
  let outside = null;
  addEventListener("pointerup", (up) => up.target.closest?.("dialog") || (outside = up), true);
  addEventListener("input", () => (outside = null));
  addEventListener(
    "click",
    (click) => {
      const echo =
        outside &&
        click.detail > 0 &&
        click.timeStamp - outside.timeStamp < ECHO_TIME &&
        apart(click, outside) < ECHO_DISTANCE;
      if (echo && click.target.closest("dialog")) {
        click.preventDefault();
        click.stopPropagation();
      }
    },
    true,
  );
}
