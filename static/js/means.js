// Notes on <html> what the player plays with. static/css/overrides/hidden.css goes by it.

const root = document.documentElement;

export function noteMeans() {
  const has = (pointer) => matchMedia(`(any-pointer: ${pointer})`).matches;
  // A page cannot see a keyboard. A mouse comes with one, and a key proves one.
  root.toggleAttribute("data-keyboard", has("fine"));
  // Desktop browsers offer vibration too, with nothing to shake.
  root.toggleAttribute("data-vibrates", "vibrate" in navigator && has("coarse"));

  root.toggleAttribute("data-pointing", has("coarse"));
  addEventListener("pointerdown", () => root.toggleAttribute("data-pointing", true), true);
  addEventListener("keydown", ({ target }) => {
    root.removeAttribute("data-pointing");
    // In a field it may be the keyboard on the screen.
    if (!target.matches?.("input, textarea")) root.toggleAttribute("data-keyboard", true);
  }, true);
}
