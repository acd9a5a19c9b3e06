// A relay for live games on this machine. It prints its port, and ends with whoever started it.
import { createServer } from "node:http";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

const MAX_BYTES = 300 * 2 ** 10;

const broker = await Aedes.createBroker();
const server = createServer();
new WebSocketServer({ server, maxPayload: MAX_BYTES }).on("connection", (socket, request) => {
  broker.handle(createWebSocketStream(socket), request);
});
server.listen(Number(process.argv[2] ?? 0), "127.0.0.1", () => {
  console.log(/** @type {import("node:net").AddressInfo} */ (server.address()).port);
});
process.stdin.on("end", () => process.exit()).resume();
