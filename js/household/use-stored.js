import { useEffect, useState } from "preact/hooks";
import { storage } from "../store/store.js";

/**
 * What `read` gives, afresh after each change to the store. The last answer stays until the next.
 * @template T
 * @param {() => Promise<T>} read
 * @param {unknown[]} [inputs] it is read again when one of these changes too
 * @returns {T | undefined}
 */
export function useStored(read, inputs = []) {
  const [value, setValue] = useState(/** @type {T | undefined} */ (undefined));
  useEffect(() => {
    const until = new AbortController();
    let isReading = false;
    let isOutdated = false;
    const again = async () => {
      isOutdated = true;
      if (isReading) return; // a restore makes hundreds of changes
      isReading = true;
      try {
        while (isOutdated && !until.signal.aborted) {
          isOutdated = false;
          const found = await read();
          if (!until.signal.aborted) setValue(found);
        }
      } finally {
        isReading = false;
      }
    };
    again();
    storage.addEventListener("change", again, { signal: until.signal });
    return () => until.abort();
  }, inputs);
  return value;
}
