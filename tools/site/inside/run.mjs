// Runs `main` of a module of this package inside Pyodide: run.mjs PYODIDE_FOLDER MODULE

import { pathToFileURL } from "node:url";

const [indexURL, module] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
const env = {
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONHASHSEED: "0", // So that the same source gives the same bytecode.
  PYTHONNODEBUGRANGES: "1", // A traceback keeps its lines; it has no source to point into anyway.
};
const pyodide = await loadPyodide({ indexURL, env });

pyodide.mountNodeFS("/job", Deno.cwd());
pyodide.FS.chdir("/job");
try {
  pyodide.pyimport(`inside.${module}`).main();
} catch (error) {
  console.error(error.message.trim().split("\n").slice(-5).join("\n"));
  Deno.exit(1);
}
