// A tap meant for one screen never lands on the next. When what was under the finger has changed,
// an unseen shield lies there for a moment. Being a real element, it makes a test's click wait.
import { withSession } from "./guide.js";

const SHIELD_TIME = 500; // ms
const SIDE = 56; // px
const SHIFT = 12; // px that a control may move and still be under the finger
const PAGE_TIME = 1500; // ms after a link, within which the page that it opens gets the shield
const KEY = "colorlines:tap";
const CONTROLS = "button, a, label, input, select, textarea, summary";

const openSheet = () => document.querySelector("dialog[open]");
// In the guide, a new address is no new screen: the pathfinder's changes with each edit of its board.
const screenLink = () => (document.documentElement.dataset.page === "game" ? location.hash : "");
const wording = (control) => control.textContent + control.getAttribute("aria-label");
const around = ({ x, y }) => new DOMRect(x - SIDE / 2, y - SIDE / 2, SIDE, SIDE);

export function shieldTaps() {
  let shieldIfChanged = null;
  const changes = new MutationObserver(() => shieldIfChanged());

  addEventListener("pointerup", (up) => {
    if (up.target.id === "shield") return;
    shieldIfChanged = remember(up);
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["open", "hidden", "aria-label"],
    });
  }, true);
  addEventListener("keydown", () => changes.disconnect(), true);

  addEventListener("click", ({ target, detail, x, y }) => {
    if (!detail || !target.closest("a[href]")) return;
    withSession((session) => session.setItem(KEY, JSON.stringify({ x, y, at: Date.now() })));
  });
  const link = withSession((session) => JSON.parse(session.getItem(KEY)));
  if (link && Math.abs(Date.now() - link.at) < PAGE_TIME) lay(around(link));
}

/** Notes what a tap was meant for. Returns the check to make whenever the page changes. */
function remember(up) {
  const board = up.target.closest?.("#board");
  let control = up.target.closest?.(CONTROLS);
  const said = control && wording(control);
  const box = control?.getBoundingClientRect();
  let [sheet, address] = [openSheet(), screenLink()];

  // A timer and not the clock: a second tap waits behind a slow screen, and so does this.
  let recent = true;
  setTimeout(() => (recent = false), SHIELD_TIME);

  return () => {
    const opened = openSheet() && !sheet;
    const elsewhere = openSheet() !== sheet || screenLink() !== address;
    [sheet, address] = [openSheet(), screenLink()];
    // The last turn of a game is acted out first, so its sheet may come late.
    if (board && opened) lay(board.getBoundingClientRect());
    else if (recent && (elsewhere || (control && !(wording(control) === said && liesIn(box, control))))) {
      control = null;
      lay(around(up));
    }
  };
}

function liesIn(box, control) {
  const now = control.getBoundingClientRect();
  return now.width > 0 && Math.hypot(now.x - box.x, now.y - box.y) <= SHIFT;
}

function lay({ x, y, width, height }) {
  const shield = document.createElement("div");
  shield.id = "shield";
  shield.style.cssText = `all: initial; position: fixed; z-index: 9; touch-action: manipulation;
    left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  // A finger that came down on it presses nothing, even if it has gone when the finger lifts.
  for (const type of ["touchend", "mousedown"]) {
    shield.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  document.getElementById("shield")?.remove();
  // Outside an open dialog it would be inert; as a popover, the dialog neither clips nor moves it.
  (openSheet() ?? document.body).append(shield);
  shield.popover = "manual";
  shield.showPopover?.();
  setTimeout(() => shield.remove(), SHIELD_TIME);
}
