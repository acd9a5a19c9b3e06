// All that the page has for boxes. It is fetched only when somebody asks for it.
import { download } from "../offline/download.js";
import { Problem } from "../problem.js";
import { site } from "../site.js";

export { BoxChoice } from "./box-choice.jsx";
export { showEditor } from "./editor.jsx";
export { showPrint } from "./print.jsx";

/** @type {Promise<unknown> | undefined} */
let styled;

export async function loadStyles() {
  await download("workshop.css");
  const href = site.files["workshop.css"].url;
  styled ??= new Promise((onload, reject) => {
    const onerror = () => {
      styled = undefined;
      reject(new Problem("download", { file: href }));
    };
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  await styled;
}
