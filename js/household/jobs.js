// Runs Python's long work step by step, and does its errands. Play goes first between the steps.
import { ask, whenFree, withRestart } from "../engine/client.js";
import { holdOffUpdate } from "../offline/install.js";
import { toBase64 } from "../page/files.js";
import { transact } from "./transact.js";

/**
 * @typedef {object} Helpers
 * @property {Blob[]} [files] to read
 * @property {(share: number) => void} [onProgress]
 * @property {(questions: import("../contract.js").Question[]) => Promise<string[] | null>} [onAsk]
 */

/**
 * If Python dies, the job begins again. No step does harm when it is done twice.
 * @type {(begin: () => Promise<string>, helpers?: Helpers) => Promise<{ outcome: unknown, files: Blob[] }>}
 */
export const runJob = (begin, helpers = {}) =>
  holdOffUpdate(() =>
    withRestart(async () => {
      const job = await begin();
      try {
        return await runSteps(job, helpers);
      } finally {
        ask("end_job", { job }).catch(() => {});
      }
    }),
  );

/** @param {string} job @param {Helpers} helpers */
async function runSteps(job, { files: given = [], onProgress, onAsk }) {
  const files = [...given];
  /** @type {unknown} */
  let reply = null;
  for (let number = 0; ; number++) {
    await whenFree();
    const errand = await transact("step", { job, number, reply });
    if ("outcome" in errand) return { outcome: errand.outcome, files };
    reply = null;
    if (errand.share !== undefined) onProgress?.(errand.share);
    if (errand.ask) reply = (await onAsk?.(errand.ask)) ?? null;
    if (errand.read) {
      const [file, start, end] = errand.read;
      reply = await toBase64(files[file].slice(start, end));
    }
    if (errand.write) {
      const [file, text] = errand.write;
      files[file] = new Blob([files[file] ?? "", text], { type: "application/json" });
    }
  }
}
