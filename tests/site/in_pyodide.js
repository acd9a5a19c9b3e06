// Runs a Python script on the runtime that the site ships: the trimmed library and our bytecode.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const { site, mounts, script } = JSON.parse(readFileSync(0, "utf8"));
const shipped = (stem) => {
  const names = readdirSync(join(site, "files"));
  return join(
    site,
    "files",
    names.find((name) => name.startsWith(stem)),
  );
};
const pyodide = await loadPyodide({
  stdLibURL: shipped("python-stdlib"),
  env: { PYTHONPATH: "/burrow.zip", PYTHONDONTWRITEBYTECODE: "1" },
  fsInit: async (disk) => disk.writeFile("/burrow.zip", readFileSync(shipped("burrow-games"))),
});
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.runPython(readFileSync(script, "utf8"));
