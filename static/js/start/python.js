// Starts PyScript, and through it the application.

import { configs, downloads, pathfinder, pyscript, scripts } from "start-data";
import { obtain, obtainWasm } from "./downloads.js";
import { hideFailure, showFailure } from "./failure.js";
import { patchBrowser, patchPyScript } from "./patches.js";
import { trackProgress } from "./progress.js";
import { root } from "./root.js";

let settle;
/** Resolves once the start has succeeded or failed. */
export const startIsOver = new Promise((resolve) => (settle = resolve));

export async function startPython() {
  if (!globalThis.WebAssembly) {
    showFailure("unsupported");
    return settle();
  }

  await firstPaint();

  let isOver = false;
  const fail = (cause, error) => {
    if (isOver) return;
    console.error(error);
    showFailure(cause);
    progress.stop();
    isOver = true;
    settle();
  };
  const progress = trackProgress({ onStall: () => showFailure("stalled"), onResume: hideFailure });
  const failingAs = (cause) => (error) => {
    fail(cause, error);
    return new Promise(() => {}); // The runtime would only report the same fault again, worse.
  };

  // PyScript and Pyodide let most failures fall through to the window.
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("unhandledrejection", ({ reason }) => fail("crashed", reason), { signal });

  const script = document.querySelector('script[type="py"]');
  const config = new URL(script.getAttribute("config"), location).href.slice(root.length);
  const files = new Map();
  const wanted = { ...downloads, [config]: configs[config] };
  if (document.documentElement.dataset.page === "pathfinder") wanted["pathfinder.zip"] = pathfinder;
  for (const [address, file] of Object.entries(wanted)) {
    const onProgress = progress.of(file);
    const response = (address.endsWith(".wasm") ? obtainWasm : obtain)(file, onProgress);
    response.then(() => onProgress(file.size), () => {});
    files.set(root + address, response.catch(failingAs("download")));
  }
  const restoreBrowser = patchBrowser(files, failingAs("unsupported"));

  script.addEventListener("py:done", () => {
    if (!document.documentElement.hasAttribute("data-ready")) return fail("crashed", "not ready");
    isOver = true;
    listening.abort();
    restoreBrowser();
    progress.stop();
    hideFailure();
    settle();
  });

  // PyScript would fetch Pyodide's scripts one after the other, and only after its own.
  const load = (path) => import(root + path).catch(failingAs("download"));
  scripts.filter((path) => path.startsWith("pyodide")).forEach(load);
  patchPyScript((await load(pyscript)).hooks);
}

/** The runtime must not take bandwidth from the stylesheet. A hidden tab paints nothing. */
function firstPaint() {
  return document.hidden || new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}
