// Turns taps, clicks and keys into intents, and keeps them in order until Python is ready.
import { watchKeys } from "./keys.js";
import { watchTaps } from "./taps.js";

const waiting = [];
let handle = null;

export function send(name, value = "") {
  if (handle) handle(name, value);
  else waiting.push([name, value]);
}

/** Python's way in: the handler gets every intent so far, then each as it comes. */
export function connect(handler) {
  handle = handler;
  for (const [name, value] of waiting.splice(0)) handle(name, value);
}

export function listen(previewTap) {
  const board = document.getElementById("board");
  const tap = (cell) => (handle || previewTap(cell)) && send("tap", cell);
  const hover = (cell) => handle?.("hover", cell);
  watchTaps(board, tap, hover);
  watchKeys(board, tap, send);

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-intent]");
    if (button) send(button.dataset.intent, button.value);
    else if (event.target.localName === "dialog") send("dismiss");
  });
  document.addEventListener("input", ({ target }) => {
    if (!target.dataset.intent) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    send(target.dataset.intent, target.name ? `${target.name}=${value}` : value);
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.submit, event.target.querySelector("input").value);
  });
}
