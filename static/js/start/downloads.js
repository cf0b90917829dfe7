// Gets the large files for the page: from the offline cache, or else from the host.

import { assets } from "start-data";
import { download } from "../worker/download.js";
import { keep, keyOf, openStore, recall } from "../worker/store.js";
import { hasWorker, root } from "./root.js";

const writes = [];
const keptModules = [];

/** Resolves to a checked Response. `onProgress` is as for `download`. */
export async function obtain(file, onProgress) {
  const bytes = await recall(root, file);
  if (bytes) return new Response(bytes);
  const response = await download(root, file, onProgress);
  writes.push(keep(root, file, response.clone()).catch(() => {})); // It plays without storage.
  return response;
}

/** Only WebAssembly that comes from the service worker finds its compiled code in the cache. */
export async function obtainWasm(file, onProgress) {
  const served = await fromWorker(file).catch(() => null);
  if (served?.ok) return served;
  const onWorker = () => cacheCompiledCode(file).catch(() => {}); // It only saves time.
  navigator.serviceWorker?.addEventListener("controllerchange", onWorker, { once: true });
  const { body } = await obtain(file, onProgress);
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

// A first visit runs WebAssembly that no worker served, so its compiled code has nowhere to be
// stored. Given the same bytes from the worker, Chromium compiles nothing anew: it shares the code
// that is running, and stores that with the worker's Response for as long as the module is kept.
async function cacheCompiledCode(file) {
  keptModules.push(await WebAssembly.compileStreaming(fromWorker(file)));
}

async function fromWorker(file) {
  const key = keyOf(root, file);
  return hasWorker() && (await (await openStore(root)).match(key)) ? fetch(key) : null;
}

/** Resolves to the ArrayBuffer of a file that the start does without. Each call tries afresh. */
export async function fetchAsset(name) {
  if (!assets[name]) throw new Error(`There is no asset ${name}`);
  return (await obtain(assets[name])).arrayBuffer();
}

/** Resolves once the downloads so far are stored, so that the worker need not fetch them again. */
export const downloadsStored = () => Promise.all(writes);
