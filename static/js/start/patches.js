// Every way in which the page bends PyScript and Pyodide. What the build does to Pyodide's own files
// is in tools/slim.
//
// One patch can't be made from the page, and so has a file of its own. interpreter.js lets Pyodide's
// scripts be named .js, because nginx serves .mjs with a type that browsers won't run. It can go
// when the nginx of stable distributions knows .mjs.

import { config } from "start-data";

/** Call before PyScript loads. Returns the way to undo what would outlast the start. */
export function patchBrowser(files, onUnusable) {
  configureMicroPython();
  const undoers = [
    answerFetches(files),
    reportBadWasm(onUnusable),
    hideStackSwitching(),
    standInForIndexedDB(),
  ];
  return () => undoers.forEach((undo) => undo());
}

/** Call with PyScript's hooks, as soon as it has loaded. */
export function patchPyScript(hooks) {
  dropWorkerHook(hooks);
  hideMessageChannel(hooks);
  runFromBytecode(hooks);
}

/**
 * The runtime fetches its files one after another, unchecked and with no progress, so it is handed
 * the page's own downloads. This can go when PyScript and Pyodide accept files as promises.
 */
function answerFetches(files) {
  const { fetch } = globalThis;
  globalThis.fetch = (address, options) =>
    files.get(new URL(address, location).href) ?? fetch(address, options);
  return () => {
    globalThis.fetch = fetch;
    files.clear();
  };
}

/**
 * When its WebAssembly won't compile, Pyodide logs that and waits for ever.
 * This can go when `loadPyodide` rejects.
 */
function reportBadWasm(onUnusable) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch(onUnusable);
  return () => (WebAssembly.instantiateStreaming = instantiateStreaming);
}

/**
 * Given the chance, Pyodide runs each task on a stack of its own. The game has no use for that,
 * and Chromium can crash the tab when it traces such a stack. This can go when Chromium is mended,
 * or Pyodide has a setting for it.
 */
function hideStackSwitching() {
  const { Suspending } = WebAssembly;
  delete WebAssembly.Suspending;
  return () => Suspending && (WebAssembly.Suspending = Suspending);
}

/**
 * PyScript opens a database of installed packages, and never starts where storage is blocked. The
 * game installs none, so it is shown an empty one. This can go when PyScript opens it on demand.
 */
function standInForIndexedDB() {
  const succeed = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const table = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => table }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => succeed(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => real && Object.defineProperty(globalThis, "indexedDB", real);
}

/**
 * PyScript also prepares for MicroPython, and would fetch every plugin for that.
 * This can go when it prepares only for the interpreters that a page uses.
 */
function configureMicroPython() {
  const settings = document.head.appendChild(document.createElement("mpy-config"));
  settings.textContent = JSON.stringify({ plugins: config.plugins });
}

/**
 * PyScript builds a hook for workers with eval, which the page's policy forbids.
 * This can go when it builds that hook only for a page that has a worker.
 */
function dropWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}

/**
 * Pyodide would run asyncio on one MessageChannel, whose ports WebKit may close after a suspension
 * (bug 315221). Without it, Pyodide posts to the window. This can go when WebKit is mended.
 */
function hideMessageChannel(hooks) {
  const { MessageChannel } = globalThis;
  globalThis.MessageChannel = undefined;
  hooks.main.onReady.add(() => void (globalThis.MessageChannel = MessageChannel));
}

/**
 * PyScript's own `run` first writes out and compiles its Python package, which the library already
 * has as bytecode. That and the application are imported by tools/site/inside/importer.py.
 * This can go when PyScript ships bytecode, and zipimport reads each module once.
 */
function runFromBytecode(hooks) {
  hooks.main.onReady.add((runner) => {
    const { interpreter } = runner;
    interpreter.pyimport("_importer").install(...Object.values(config.files));
    runner.run = (code) => interpreter.runPython(code);
  });
}
