// Asks a Pyodide that starts as the site's will what it imports, and has a stock one pack that.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const job = JSON.parse(readFileSync(0, "utf8"));
const wheels = [job.wheel, job.micropip].map((path) => `/${basename(path)}`);

/** @param {string} library the zip to start from */
async function start(library) {
  // Bytecode without the columns of each expression is a quarter smaller.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL: library, env });
  const modules = pyodide.runPython("import sys; ' '.join(sys.modules)");
  for (const path of [job.wheel, job.micropip, job.stock, job.slim]) {
    pyodide.FS.writeFile(`/${basename(path)}`, readFileSync(path));
  }
  return { pyodide, modules };
}

const slim = await start(job.slim);
slim.pyodide.runPython(readFileSync(job.prober, "utf8"));
const ours = slim.pyodide.globals.get("imports_of")(wheels[0], job.modules, job.standIns);

const { pyodide } = await start(job.stock);
pyodide.runPython(readFileSync(job.packer, "utf8"));
await pyodide.globals.get("pack")(...wheels, slim.modules, ours);
for (const name of ["stdlib.zip", "python.zip"]) {
  writeFileSync(join(job.out, name), pyodide.FS.readFile(`/${name}`));
}
