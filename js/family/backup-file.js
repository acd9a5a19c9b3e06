// A backup as text. One that would be too large to be read again is split.

export const MOST_BYTES = 256 * 2 ** 20;

/**
 * Each file has the whole head, so they can be restored in any order.
 * @param {object} head
 * @param {{ results: object[], saves: object[] }} lists
 * @returns {string[][]} for each file, its text in pieces
 */
export function backupFiles(head, lists, mostBytes = MOST_BYTES) {
  const start = `${JSON.stringify(head).slice(0, -1)},"results":[`;
  const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text).length + 1;
  const empty = bytes(`${start}],"saves":[]}`);
  const files = [{ size: empty, results: [""], saves: [""] }];
  for (const name of /** @type {const} */ (["results", "saves"])) {
    for (const text of lists[name].map((entry) => JSON.stringify(entry))) {
      const size = bytes(text);
      if (files[0].size + size > mostBytes)
        files.unshift({ size: empty, results: [""], saves: [""] });
      files[0].size += size;
      files[0][name].push(files[0][name].length > 1 ? `,${text}` : text);
    }
  }
  return files
    .reverse()
    .map(({ results, saves }) => [start, ...results, '],"saves":[', ...saves, "]}"]);
}
