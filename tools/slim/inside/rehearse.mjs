// Starts the Pyodide in the current folder, makes the imports in wanted.json, and writes to
// rehearsal.json which modules that loads, and which more the first use of asyncio loads.

import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ indexURL: Deno.cwd() });
// Python lists a module once it has finished loading, so each comes after those that it needs.
const loaded = () => pyodide.runPython("import sys; ' '.join(sys.modules)").split(" ");

for (const name of JSON.parse(Deno.readTextFileSync("wanted.json"))) {
  pyodide.runPython(`import ${name}`);
}
const atTheStart = loaded();
const putOff = pyodide.runPython("import _put_off; ' '.join(_put_off.MODULES)").split(" ");
pyodide.runPython("from asyncio import Future");
// A C module is left to the one that imports it. `_asyncio`, if it came first, would be half
// loaded when `asyncio.events` looks for it, and would go unused.
const inC = pyodide.runPython("' '.join(sys.builtin_module_names)").split(" ");
const forAsyncio = loaded().filter((name) => !atTheStart.includes(name) && !inC.includes(name));

const rehearsal = { at_the_start: atTheStart.sort(), put_off: putOff, for_asyncio: forAsyncio };
Deno.writeTextFileSync("rehearsal.json", JSON.stringify(rehearsal));
