// Deletes all that this site has stored on the device, but for its own files.
import { namespace } from "../site.js";
import { clear } from "./database.js";
import { hold } from "./held.js";
import { removePosters } from "./posters.js";

export async function clearDevice() {
  await clear();
  await removePosters();
  hold([]);
  for (const area of [localStorage, sessionStorage]) {
    const keys = Object.keys(area).filter((key) => key.startsWith(`${namespace}:`));
    for (const key of keys) area.removeItem(key);
  }
  history.replaceState(null, "", "#/");
  location.reload();
}
