// Times each tap. It is added before the page's own scripts, so its first listener runs first.

const VISIBLE = ["class", "aria-selected"];

let changed = false;
let finish;

window.armTimer = () => {
  window.timedTap = new Promise((resolve) => (finish = resolve));
};

addEventListener(
  "pointerup",
  (tap) => {
    const began = performance.now();
    const board = new MutationObserver(() => (changed = true));
    changed = false;
    board.observe(document.getElementById("board"), { attributeFilter: VISIBLE, subtree: true });

    // Added during the event, this one runs last.
    let handler;
    addEventListener("pointerup", () => (handler = performance.now() - began), { once: true });

    // A message that is posted as a frame begins is taken once the frame has been painted.
    const painted = new MessageChannel();
    painted.port1.onmessage = () => {
      board.disconnect();
      finish({ delivery: began - tap.timeStamp, handler, frame: performance.now() - tap.timeStamp });
    };
    const onFrame = () => (changed ? painted.port2.postMessage(0) : requestAnimationFrame(onFrame));
    requestAnimationFrame(onFrame);
  },
  true,
);
