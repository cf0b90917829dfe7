// Knows every finger on the glass, and tells a pinch from a palm that only rests there.

const SLIP = 12; // px that a finger may drift and still be lying still
const TOGETHER = 50; // ms within which two fingers on the board are one gesture
const SETTLED = 250; // ms between two contacts, beyond which they are not the start of a pinch
const PALM = 50; // px across, at the least

export const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const dwarfs = (a, b) => a.down.width > Math.max(PALM, 2 * b.down.width);

/**
 * `begin` makes a gesture of each pointerdown. It has `slide(event)`, `lift(event, besidePalm)` and
 * `cancel()`, and says whether it began `onBoard` and whether it `carries` a ball.
 */
export function watchFingers(begin) {
  const fingers = new Map();
  let calledOff = false; // whether the next context menu comes from a click that called off a drag
  const others = (finger) => [...fingers.values()].filter((other) => other !== finger);

  function forgetAll() {
    fingers.forEach(spoil);
    fingers.clear();
  }

  addEventListener("pointerdown", (down) => {
    calledOff = false;
    if (down.isPrimary) forgetAll();
    const finger = { down, at: down, from: down, gesture: down.button === 0 ? begin(down) : null };
    for (const earlier of fingers.values()) meet(earlier, finger);
    fingers.set(down.pointerId, finger);
  });

  addEventListener("pointermove", (move) => {
    const finger = fingers.get(move.pointerId);
    if (!finger || finger.palm) return;
    // A second mouse button sends no pointerdown, only a move. It calls the gesture off.
    if (move.buttons > 1 && finger.gesture?.onBoard) {
      calledOff = true;
      spoil(finger);
    }
    finger.at = move;
    if (!finger.slides && apart(finger.from, move) <= SLIP) return;
    finger.slides = true;
    const pinch = others(finger).some((other) => !liesStill(other));
    (pinch ? fingers : others(finger)).forEach(spoil);
    finger.gesture?.slide(move);
  });

  addEventListener("pointerup", (up) => {
    const finger = fingers.get(up.pointerId);
    if (!finger) return;
    fingers.delete(up.pointerId);
    if (!finger.gesture) return;
    // What lay there throughout another finger's tap is no tap itself when it lifts.
    const beside = others(finger).filter((other) => other.down.timeStamp <= finger.down.timeStamp);
    beside.forEach(spoil);
    finger.gesture.lift(up, beside.some(liesStill));
  });

  addEventListener("pointercancel", forgetAll);
  addEventListener("contextmenu", (menu) => {
    if (calledOff) menu.preventDefault();
    calledOff = false;
  });

  const some = (test) => [...fingers.values()].some(test);
  return {
    playingBesidePalm: () =>
      fingers.size > 1 && some((finger) => finger.gesture?.onBoard && others(finger).every(liesStill)),
    oneSliding: () => fingers.size === 1 && some((finger) => finger.slides || finger.palm),
  };
}

const liesStill = (finger) => finger.palm || (finger.rests && !finger.slides);

function meet(earlier, later) {
  const between = later.down.timeStamp - earlier.down.timeStamp;
  if (dwarfs(earlier, later) || dwarfs(later, earlier)) {
    const palm = dwarfs(earlier, later) ? earlier : later;
    palm.palm = true;
    spoil(palm);
  } else if (between >= SETTLED && earlier.gesture?.carries) {
    later.rests = true;
    spoil(later);
  } else if (between >= SETTLED) {
    Object.assign(earlier, { rests: true, slides: false, from: earlier.at });
  } else if (between < TOGETHER && earlier.gesture?.onBoard && later.gesture?.onBoard) {
    [earlier, later].forEach(spoil);
  }
}

function spoil(finger) {
  finger.gesture?.cancel();
  finger.gesture = null;
}
