// Keeps this device in step with the family's others.
import { transact } from "../household/transact.js";
import { refresh } from "../page/screen.js";
import { betweenTaps } from "../page/taps.js";
import { Loop } from "./loop.js";

/** @import { FamilyUpdate } from "../contract.js" */

const LONGEST_DELAY_MS = 500;

/** @type {Loop<{}, FamilyUpdate> | undefined} */
let loop;

/** Its Python is not even imported on a device that is not paired. */
export function attendFamily() {
  if (!loop) {
    loop = new Loop(async (event, subscribed) => {
      await betweenTaps(performance.now() + LONGEST_DELAY_MS);
      const heard = ("heard" in event && event.heard) || null;
      return transact("keep_family_in_step", { heard, subscribed });
    });
    let shown = "";
    loop.listen(({ channels, send, wake, ...state }) => {
      if (shown !== JSON.stringify(state)) refresh();
      shown = JSON.stringify(state);
    });
  }
  loop.wake();
  return loop;
}

export const family = () => loop?.last;
