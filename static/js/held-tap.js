// On a slow device even a call into Python costs a tap its frame. So the tap is ringed first, and
// passed on after that frame. No hook changes meanwhile: together they always tell of one view.

let names = "";
let held = null;

/** Python names the cells on which to hold a tap: none, unless the device is slow. */
export function holdTapsOn(cellNames) {
  names = cellNames;
}

/** Returns whether the tap is held. If so, `passOn` is called once, later. */
export function holdTap(name, passOn) {
  if (!names.includes(name)) return false;
  held = { cell: document.querySelector(`[data-cell="${name}"]`), passOn };
  held.cell.setAttribute("data-awaited", "");
  requestAnimationFrame(() => setTimeout(releaseTap));
  return true;
}

/** Pass on the held tap now, if there is one. */
export function releaseTap() {
  if (!held) return;
  const { cell, passOn } = held;
  held = null;
  cell.removeAttribute("data-awaited");
  passOn();
}
