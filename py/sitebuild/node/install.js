// Starts Pyodide and runs pack_in_pyodide.py in it.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const job = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const atStart = pyodide.runPython("import sys; ' '.join(sys.modules)");

const wheels = [job.wheel, job.micropip].map((path) => {
  pyodide.FS.writeFile(`/${basename(path)}`, readFileSync(path));
  return `/${basename(path)}`;
});
pyodide.runPython(readFileSync(job.packer, "utf8"));
await pyodide.globals.get("pack")(...wheels, atStart);
for (const name of ["stdlib.zip", "python.zip"]) {
  writeFileSync(join(job.out, name), pyodide.FS.readFile(`/${name}`));
}
