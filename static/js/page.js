// The one blocking script. It does what must work before Python has started, then hands over.
import { defineLook, setLooks } from "./cells.js";
import { isEmbedded, replaceOnLinks } from "./embedded.js";
import { paintFirstFrame, previewIntent } from "./first-paint.js";
import { linkBackToIt, rememberLink, returnPastGuide, takeReturn } from "./guide.js";
import { installation } from "./install.js";
import { connect, listen } from "./intents.js";
import { applySettings } from "./settings.js";
import { setShell } from "./shell.js";
import { shieldTaps } from "./shield.js";
import { fetchAsset, keepOffline, startPython } from "./start/index.js";
import { storedSettings } from "./stored.js";
import { translateShell } from "./text.js";

const root = document.documentElement;
const settings = storedSettings();

// All that Python calls in JavaScript.
window.colorlines = {
  applySettings,
  connect,
  defineLook,
  fetchAsset,
  installation,
  isEmbedded,
  returnPastGuide,
  setLooks,
  setShell,
  takeReturn,
  seed: "",
};

applySettings(settings);

// The first change of state comes as parsing ends. Until then the body is not shown.
document.addEventListener("readystatechange", open, { once: true });

function open() {
  translateShell();
  if (root.dataset.page === "game") {
    window.colorlines.seed = paintFirstFrame(settings);
    rememberLink();
  } else {
    linkBackToIt();
  }
  if (isEmbedded) replaceOnLinks();
  root.dataset.painted = "";
  shieldTaps();
  if (document.getElementById("board")) {
    listen(previewIntent);
    startPython();
  }
  keepOffline();
}
