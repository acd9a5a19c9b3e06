// All that the page has for boxes. It is fetched only when somebody asks for it.
export { showEditor } from "./editor.jsx";
export { showPrint } from "./print.jsx";
export { offerToReplace } from "./replacing.jsx";
