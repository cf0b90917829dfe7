// The guide leads back to the game that was open, which may be a daily or a linked one.
// It goes back through the history where it can, so that Back does not then reopen it.
// An embedded game adds nothing to the history, so it counts no steps and follows the link.
import { isEmbedded } from "./embedded.js";

const LINK = "colorlines:link";
const STEPS = "colorlines:steps"; // how far the game's board lies behind the page that is opening
const RETURNING = "colorlines:returning"; // set while going back past the guide to the ordinary game

export function rememberLink() {
  addEventListener("pagehide", () => withSession((session) => session.setItem(LINK, location.hash)));
  countStepsFrom(() => 1); // The guide is opened from the menu, which is a step of its own.
  const behind = Number(take(STEPS)); // A lesson's link in the guide sets it.
  if (behind && !history.state) history.replaceState({ behind }, "");
}

export function linkBackToIt() {
  const link = withSession((session) => session.getItem(LINK));
  let steps = history.state?.steps ?? Number(take(STEPS));
  history.replaceState({ steps }, "");
  countStepsFrom(() => steps);
  // A link that is pasted over this page, such as another board for the pathfinder, is a step too.
  addEventListener("popstate", () => {
    steps = history.state?.steps ?? (steps && steps + 1);
    history.replaceState({ steps }, "");
  });

  let going = false; // A second tap would go as far again, and leave the site.
  addEventListener("pageshow", () => {
    going = false;
    // The visit began at this page, so the ordinary game takes its place in the history.
    if (takeReturn()) location.replace(document.querySelector("a[data-way-back]").pathname);
  });
  for (const way of document.querySelectorAll("a[data-way-back]")) {
    way.hash = link ?? "";
    way.addEventListener("click", (click) => {
      if (!steps || steps >= history.length) return;
      click.preventDefault();
      if (!going) history.go(-steps);
      going = true;
    });
  }
}

/** Go back so many entries. The page that is there will show the ordinary game. */
export function returnPastGuide(steps) {
  if (steps >= history.length) return;
  withSession((session) => session.setItem(RETURNING, "yes"));
  history.go(-steps);
}

/** Whether `returnPastGuide` led here. It says so only once. */
export const takeReturn = () => Boolean(take(RETURNING));

function take(key) {
  const value = withSession((session) => session.getItem(key));
  withSession((session) => session.removeItem(key));
  return value;
}

function countStepsFrom(stepsSoFar) {
  if (isEmbedded) return;
  addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    const steps = stepsSoFar();
    const counted = target.closest("a[data-lesson]") || (steps && target.closest('a[href$=".html"]'));
    if (!counted || ctrlKey || metaKey || shiftKey) return;
    withSession((session) => session.setItem(STEPS, steps + 1));
  });
}

export function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // With site data blocked, the ordinary game is the only one.
  }
}
