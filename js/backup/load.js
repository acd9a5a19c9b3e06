import { loadPart } from "../page/lazy.js";

export const loadBackup = () => loadPart("backup", () => import("./backup.jsx"));
