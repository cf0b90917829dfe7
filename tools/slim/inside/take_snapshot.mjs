// Starts the Pyodide in the current folder, runs warm_up.py, and writes Pyodide's snapshot of its
// memory to snapshot.bin. Nothing of this machine or this moment may get into it.

import { pathToFileURL } from "node:url";

delete WebAssembly.Suspending; // As on the page.
Date.now = performance.now = () => 1000;
Deno.env.set("TZ", "UTC");

// Anything drawn now would be the same for every player.
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (source, imports) => {
  if (imports?.wasi_snapshot_preview1) {
    imports.wasi_snapshot_preview1.random_get = () => {
      throw new Error("a module asks for random bytes as it is imported");
    };
  }
  return instantiate(source, imports);
};

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({
  indexURL: Deno.cwd(),
  env: { LANG: "C.UTF-8", PYTHONHASHSEED: "0" },
  _sysExecutable: "/python",
  _makeSnapshot: true,
});

const globals = pyodide.runPython("{}");
pyodide.runPython(Deno.readTextFileSync("warm_up.py"), { globals });
pyodide.runPython(`main(${Deno.readTextFileSync("modules.json")})`, { globals });
Deno.writeFileSync("snapshot.bin", pyodide.makeMemorySnapshot());
