// Starts PyScript, and through it the application.

import { config, downloads, pyscript, scripts } from "start-data";
import { download } from "./downloads.js";
import { hideFailure, showFailure } from "./failure.js";
import { trackProgress } from "./progress.js";
import { root } from "./root.js";

const ENTRY = `import sitecustomize
sitecustomize.import_from("${Object.values(config.files)[0]}")
from colorlines.web.main import start
start()`;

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

  const files = new Map();
  for (const [address, file] of Object.entries(downloads)) {
    files.set(root + address, download(file, progress.of(file)).catch(failingAs("download")));
  }
  const restoreLoaders = replaceLoaders(files, failingAs("unsupported"));
  const restoreStackSwitching = hideStackSwitching();
  await checkSiteData().catch(failingAs("blocked"));

  const script = addEntryScript();
  script.addEventListener("py:done", () => {
    if (!document.documentElement.hasAttribute("data-ready")) return fail("crashed", "not ready");
    isOver = true;
    listening.abort();
    restoreLoaders();
    restoreStackSwitching();
    progress.stop();
    hideFailure();
    settle();
  });

  // PyScript would fetch Pyodide's scripts one after the other, and only after its own.
  const load = (path) => import(root + path).catch(failingAs("download"));
  scripts.filter((path) => path.endsWith(".mjs")).forEach(load);
  const { hooks } = await load(pyscript);
  hooks.worker.onBeforeRunAsync.clear(); // This hook is built with eval, which the policy forbids.
  // PyScript's own `run` first writes out, compiles and imports its Python package. The library
  // has that as bytecode, to be imported when it is wanted.
  hooks.main.onReady.add((runner) => (runner.run = (code) => runner.interpreter.runPython(code)));
}

/** The runtime must not take bandwidth from the stylesheet. A hidden tab paints nothing. */
function firstPaint() {
  return document.hidden || new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

/** Hands the runtime the checked files when it asks for them. Returns the way to undo that. */
function replaceLoaders(files, onUnusable) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url, options) =>
    files.has(`${url}`)
      ? new Response(await files.get(`${url}`), { headers: { "Content-Type": "application/wasm" } })
      : fetch(url, options);
  // Pyodide only logs a failure here, and then waits for ever.
  WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch(onUnusable);
  return () => {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    files.clear();
  };
}

/**
 * Given the chance, Pyodide runs each task on a stack of its own. The game has no use for that,
 * and Chromium can crash the tab when it traces such a stack. Returns the way to undo this.
 */
function hideStackSwitching() {
  const { Suspending } = WebAssembly;
  delete WebAssembly.Suspending;
  return () => Suspending && (WebAssembly.Suspending = Suspending);
}

/** PyScript opens IndexedDB, and never starts if the browser blocks site data. */
function checkSiteData() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.deleteDatabase("colorlines-probe");
    request.onsuccess = resolve;
    request.onerror = () => reject(request.error);
  });
}

function addEntryScript() {
  const files = Object.entries(config.files).map(([path, target]) => [root + path, target]);
  const settings = {
    ...config,
    interpreter: root + config.interpreter,
    files: Object.fromEntries(files),
  };
  // PyScript also prepares for MicroPython, and would fetch every plugin for that.
  const micropython = document.head.appendChild(document.createElement("mpy-config"));
  micropython.textContent = JSON.stringify({ plugins: config.plugins });

  const script = document.createElement("script");
  script.type = "py";
  script.textContent = ENTRY;
  script.setAttribute("config", JSON.stringify(settings));
  script.setAttribute("async", "false");
  script.setAttribute("target", "progress"); // Otherwise PyScript adds an element to the body.
  return document.head.appendChild(script);
}
