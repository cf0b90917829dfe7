// Runs a Python script from the current folder inside Pyodide: run.mjs PYODIDE_FOLDER SCRIPT

import { pathToFileURL } from "node:url";

const [indexURL, script] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
// A fixed seed keeps the order of set constants, and so the bytecode, the same in every build.
const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });

pyodide.mountNodeFS("/job", Deno.cwd());
pyodide.FS.chdir("/job");
try {
  pyodide.runPython(`import sys; sys.dont_write_bytecode = True; import ${script}; ${script}.main()`);
} catch (error) {
  console.error(error.message.trim().split("\n").slice(-5).join("\n"));
  Deno.exit(1);
}
