// Many games of two devices at once, with notes as large and as frequent as a live game's.
// It prints a line once all are connected, and then what it has measured.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connectAsync } from "mqtt";

const { url, games, seconds, moveSeconds, beatSeconds, moveBytes, beatBytes } = JSON.parse(
  process.argv[2],
);
const AT_ONCE = 50;
const DRAIN_MS = 2000;

/** @type {number[]} */
const delays = [];
let moves = 0;

async function gather() {
  const topic = `burrow/${randomBytes(16).toString("hex")}`;
  const devices = await Promise.all([0, 1].map(() => connectAsync(url, { reconnectPeriod: 0 })));
  await Promise.all(devices.map((device) => device.subscribeAsync(topic)));
  devices[1].on("message", (_topic, message) => {
    if (message.length !== moveBytes) return;
    delays.push(performance.now() - message.readDoubleBE());
    devices[1].publish(topic, Buffer.alloc(beatBytes));
  });
  return { topic, devices };
}

/** @type {(period: number, act: () => void) => Promise<void>} from a random moment on */
async function repeat(period, act) {
  const began = performance.now();
  for (let at = Math.random() * period; at < seconds; at += period) {
    await sleep(Math.max(0, began + 1000 * at - performance.now()));
    act();
  }
}

const tables = [];
while (tables.length < games) {
  tables.push(...(await Promise.all(Array.from({ length: AT_ONCE }, gather))));
}
console.log("connected");
await Promise.all(
  tables.flatMap(({ topic, devices }) => [
    ...devices.map((device) =>
      repeat(beatSeconds, () => device.publish(topic, Buffer.alloc(beatBytes))),
    ),
    repeat(moveSeconds, () => {
      const message = Buffer.alloc(moveBytes);
      message.writeDoubleBE(performance.now());
      devices[0].publish(topic, message, { retain: true });
      moves++;
    }),
  ]),
);
await sleep(DRAIN_MS);
process.stdout.write(`${JSON.stringify({ moves, delays })}\n`, () => process.exit());
