import { loadPart } from "../page/lazy.js";

export const loadBackup = () => loadPart("backup", () => import("./backup.jsx"));

export const backUp = async () => (await loadBackup()).backUp();
