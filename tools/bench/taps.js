// Times each tap. It is added before the page's own scripts, so its first listener runs first.

// What is drawn changes, on the game's board or the minimal page's.
const PICTURE = ["data-drawn", "class"];

addEventListener(
  "pointerup",
  (tap) => {
    const began = performance.now();
    const delivery = began - tap.timeStamp;
    const sinceTap = () => performance.now() - began;

    // Added during the event, this one runs last.
    let handler;
    addEventListener("pointerup", () => (handler = performance.now() - began), { once: true });

    // Logged, because a request for the figures would itself hold up the frame.
    afterChange(PICTURE, () => console.log(JSON.stringify({ delivery, handler, frame: sinceTap() })));
  },
  true,
);

/** Calls back after the first frame in which one of these attributes has changed on the board. */
function afterChange(attributeFilter, done) {
  const board = new MutationObserver(() => {
    board.disconnect();
    // Posted as a frame begins, the task runs once that is painted, and ahead of ordinary ones.
    requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" }));
  });
  board.observe(document.getElementById("board"), { attributeFilter, subtree: true });
}
