import { useEffect, useState } from "preact/hooks";
import { showTrouble } from "../page/errors.jsx";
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
    const update = async () => setValue(await read());
    const again = () => update().catch(showTrouble);
    again();
    storage.addEventListener("change", again);
    return () => storage.removeEventListener("change", again);
  }, []);
  return value;
}
