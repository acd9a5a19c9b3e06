import { useEffect, useState } from "preact/hooks";
import { storage } from "../store/database.js";

/**
 * What `read` gives, afresh after each change to the store. The last answer stays until the next.
 * @type {<T>(read: () => Promise<T>) => T | undefined}
 */
export function useStored(read) {
  const [value, setValue] = useState(
    /** @type {Awaited<ReturnType<typeof read>> | undefined} */ (undefined),
  );
  useEffect(() => {
    const again = async () => setValue(await read());
    again();
    storage.addEventListener("change", again);
    return () => storage.removeEventListener("change", again);
  }, []);
  return value;
}
