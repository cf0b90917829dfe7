// Draws the saved game, or an opening dealt at build time, exactly as Python will find it.
import data from "build-data";
import { stored } from "./stored.js";
import { t } from "./text.js";

const LINK = /^#(position|seed|game|daily|rules|next|beat)/i;
const byId = (id) => document.getElementById(id);
const cells = () => [...document.querySelectorAll("#board [data-cell]")];

// False while the board on screen is not the one that a tap would be played on.
let keepsTaps = false;

/** Returns the seed of the opening that it drew, if it drew one. */
export function paintFirstFrame(settings) {
  const rules = settings.rules ?? "classic";
  byId("show-moves").checked = settings.show_moves !== false;
  if (LINK.test(location.hash)) return "";
  byId("title").textContent = { forecast: t("Forecast"), easy: t("Easy") }[rules] ?? "Color Lines";

  const save = stored(`game:${rules}`);
  const resumed = /^[.ROYGCBP]{81}$/.test(save?.board) && /^[ROYGCBP]{3}$/.test(save.preview);
  const [seed, board, preview] = data.openings[Math.floor(Math.random() * data.openings.length)];
  if (!resumed && rules !== "classic") return "";

  keepsTaps = !(resumed && save.ending);
  paint(resumed ? save : { board, preview, score: 0, record: ".." }, Number(stored("best")?.[rules]) || 0);
  byId("shapes-offer").hidden = settings.welcomed === true;
  byId("shapes-offer").setAttribute("aria-pressed", settings.shapes === true);
  if (!settings.taught && (!resumed || save.drops === 0)) {
    showPrompt(t("Tap a ball, then an empty cell"));
  }
  return resumed ? "" : String(seed);
}

function paint(save, best) {
  const { board, preview, landing, score, redo } = save;
  const colours = {
    R: t("red"), O: t("orange"), Y: t("yellow"), G: t("green"),
    C: t("cyan"), B: t("blue"), P: t("purple"),
  };
  cells().forEach((cell, index) => {
    const colour = colours[board[index]];
    const coming = Array.isArray(landing) && preview[landing.indexOf(index)];
    if (colour) putBall(cell, board[index]);
    else if (coming) cell.firstChild.dataset.drawn = `${coming} small`;
    cell.setAttribute("aria-label", `${cell.dataset.cell}, ${colour ?? t("empty")}`);
  });
  [...byId("preview").children].forEach((slot, index) => putBall(slot, preview[index]));
  for (const [id, number] of Object.entries({ score, best })) {
    byId(id).textContent = number;
    byId(id).style.setProperty("--digits", `${number}`.length);
  }
  byId("free").textContent = board.split(".").length - 1;
  byId("redo").hidden = !redo;
  byId("undo").setAttribute("aria-disabled", !save.replaced && /\.\./.test(save.record));
  byId("scores").toggleAttribute("data-crowned", score > save.to_beat && score >= best);
  byId("scores").style.setProperty("--rise", best ? Math.min(1, score / best) : 0);
}

function putBall(place, colour) {
  place.dataset.ball = place.firstChild.dataset.drawn = colour;
}

/** Put a line of help on a row that has no balls, so that it hides nothing. */
export function showPrompt(text) {
  const rows = byId("board").children;
  const row = [6, 7, 5, 2, 1, 3, 4, 8, 0].find((at) => !rows[at].querySelector("[data-ball]"));
  const prompt = byId("prompt");
  prompt.textContent = text;
  prompt.hidden = !text || row === undefined;
  prompt.style.setProperty("--row", row ?? 0);
}

/** Show an intent that Python will handle later. Returns whether it is worth keeping. */
export function previewIntent(intent, name) {
  if (["new", "undo", "redo"].includes(intent)) keepsTaps = false;
  if (intent !== "tap" || document.documentElement.dataset.page !== "game") return true;
  if (!keepsTaps) return false;
  const cell = document.querySelector(`#board [data-cell="${name}"]`);
  const selected = document.querySelector('#board [aria-selected="true"]');
  if (cell.dataset.ball) {
    if (selected) {
      selected.removeAttribute("aria-selected");
      putBall(selected, selected.dataset.ball);
    }
    if (cell !== selected) {
      cell.setAttribute("aria-selected", "true");
      cell.firstChild.dataset.drawn += " selected";
    }
  } else if (selected) {
    cell.dataset.awaited = "";
  }
  return true;
}
