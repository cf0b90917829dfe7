// Copies what Python left: the saved game and its shell, or an opening dealt at build time.
import data from "build-data";
import { setShell } from "./shell.js";
import { awaitsMigration, stored } from "./stored.js";
import { t } from "./text.js";

const byId = (id) => document.getElementById(id);
const cells = () => [...document.querySelectorAll("#board [data-cell]")];

// False while the board on screen is not the one that a tap would be played on.
let keepsTaps = false;

/** Returns the seed of the opening that it drew, if it drew one. */
export function paintFirstFrame(settings) {
  const rules = settings.rules ?? "classic";
  byId("show-moves").checked = settings.show_moves !== false;
  if (location.hash.length > 1 || awaitsMigration()) return "";

  const save = stored(stored("boards")?.[rules]?.[1])?.snapshot;
  if (/^[.ROYGCBP]{81}$/.test(save?.board) && /^[ROYGCBP]{3}$/.test(save.preview)) {
    const left = stored(`paint:${rules}`);
    const figures = { ...figure("score", save.score), ...figure("best", stored("best")?.[rules] ?? 0) };
    paint(save, left?.board === save.board ? { ...left.shell } : figures);
    return "";
  }
  if (rules !== "classic") return "";

  const [seed, board, preview] = data.openings[Math.floor(Math.random() * data.openings.length)];
  paint({ board, preview }, {
    "free text": 76,
    "duel hidden": false,
    "king-label text": t("King"),
    "rules-offer hidden": false,
    "shapes-offer hidden": false,
    "prompt hidden": false,
    "prompt text": `${t("Line up five of one colour.")} ${t("Tap a ball to begin.")}`,
  });
  return String(seed);
}

function figure(id, number) {
  return { [`${id} text`]: number, [`${id} --digits`]: `${number}`.length };
}

function paint({ board, preview, landing }, shell) {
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
  setShell(shell);
  keepsTaps = true;
}

function putBall(place, colour) {
  place.dataset.ball = place.firstChild.dataset.drawn = colour;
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
