// What PyScript loads as the interpreter, in place of static/js/start/interpreter.js.
// The build puts `built` before this text.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

export async function loadPyodide(options) {
  // The snapshot's memory is in the WebAssembly, so Pyodide is given only its header.
  const _loadSnapshot = Uint8Array.from(built.snapshotHeader);
  const pyodide = await load({ ...options, createPyodideModule, _loadSnapshot });
  addEventListener("py:done", () => importAsyncio(pyodide), { capture: true, once: true });
  return pyodide;
}

// The start does without asyncio, but the first hint needs it. So it is imported as soon as the
// game can be played, a module at a time, and a tap never waits for more than one of them.
async function importAsyncio(pyodide) {
  await new Promise(requestAnimationFrame);
  for (const name of built.modulesForAsyncio) {
    await new Promise((resolve) => setTimeout(resolve));
    pyodide.pyimport(name).destroy();
  }
}
