// Backs the device up, and restores a backup in small steps, between which a game can be played.
import { ask, askLater } from "../engine/client.js";
import { exportFile } from "../page/files.js";
import {
  commit,
  readDevice,
  readHome,
  readResults,
  untilFresh,
  withOnly,
} from "../store/device.js";
import { adoptSettings, remembered } from "../store/settings.js";
import { backupFiles } from "./backup-file.js";
import { settledHome } from "./home.js";

/** @import { Save } from "../contract.js" */

const GAMES_AT_ONCE = 20;

export async function backUp() {
  await settledHome();
  const { saves, results, ...rest } = await readDevice();
  const device = { ...rest, saves: [], results: [] };
  const head = await ask("backup_head", { device, settings: remembered() });
  const files = backupFiles(head, { results, saves });
  for (const [at, pieces] of files.entries()) {
    exportFile(
      files.length > 1 ? `burrow-shelf-${at + 1}-of-${files.length}` : "burrow-shelf",
      pieces,
    );
  }
}

/** @param {Partial<Save>} entry the second release left its origin to its record */
const originOf = ({ origin, record, id }) =>
  origin ?? /"meta":\{"id":"(\w+)"/.exec(String(record))?.[1] ?? id;

/**
 * Nothing is stored until all of it has been found sound.
 * @param {Record<string, unknown>} backup
 * @param {(share: number) => void} onProgress
 */
export const restore = ({ saves = [], ...fields }, onProgress) =>
  untilFresh(async () => {
    await settledHome();
    const device = await readDevice();
    const counted = new Set([fields.results].flat().map((result) => Object(result).id));
    // A copy must come before its original, or the original would seem to be the finished one.
    const entries = [saves].flat().map(Object);
    entries.sort((a, b) => Number(counted.has(a.id)) - Number(counted.has(b.id)));
    /** @type {Map<string, Save>} */
    const added = new Map();
    /** @type {import("../contract.js").SeatFields[]} */
    const away = [];
    const rows = {};
    for (let at = 0; at < entries.length; at += GAMES_AT_ONCE) {
      const some = entries.slice(at, at + GAMES_AT_ONCE);
      const ids = some.map(({ id }) => id);
      const soFar = { ...device, home: {}, boxes: [], saves: [...device.saves, ...added.values()] };
      const step = await askLater("restore_games", {
        version: fields.version,
        saves: some,
        counted: ids.filter((id) => counted.has(id)),
        device: withOnly(soFar, new Set([...ids, ...some.map(originOf)])),
      });
      for (const save of step.change.saves) added.set(save.id, save);
      Object.assign(rows, step.change.home);
      away.push(...step.away);
      onProgress((0.9 * at) / entries.length);
    }
    const [results, home] = [await readResults(), await readHome()];
    const restored = await askLater("restore_people", {
      fields,
      away,
      new: [...added.values()].map(({ origin, id }) => origin ?? id),
      device: { ...device, saves: [], results, home },
    });
    const { change } = restored;
    Object.assign(change, { saves: [...added.values()], home: { ...rows, ...change.home } });
    await commit(change, device.saves, { home, strict: true });
    adoptSettings(Object(fields.settings));
    return restored;
  });
