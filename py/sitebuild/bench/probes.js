// Put into the page before its own script: notes taps, drawing, frames and the worker's time.
const probe = {
  draws: 0,
  /** @type {{ request: string, time: number }[]} */
  calls: [],
  /** @type {{ page: number, worker: number }[]} */
  taps: [],
  /** @type {number[]} */
  frames: [],
  /** @type {number[]} from each tap until the next can be made */
  waits: [],
  /** @type {{ at: number, calls: number } | undefined} */
  tap: undefined,
};
Object.assign(window, { probe });

const post = Worker.prototype.postMessage;
Object.assign(Worker.prototype, {
  /** @this {Worker} @param {any} message @param {any} transfer */
  postMessage(message, transfer) {
    if (message.path?.[0] === "call") {
      const call = { request: message.argumentList[0].value, time: 0 };
      probe.calls.push(call);
      this.addEventListener("message", ({ data }) => (call.time = data.took), { once: true });
    }
    post.call(this, message, transfer);
  },
});

for (const kind of ["click", "input"]) {
  /** @param {Event} event */
  const note = ({ timeStamp }) => {
    probe.tap = { at: timeStamp, calls: probe.calls.length };
  };
  addEventListener(kind, note, true);
}

const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  clearRect.apply(this, area);
  probe.draws++;
  const { tap } = probe;
  if (!tap || probe.calls.length === tap.calls) return;
  probe.tap = undefined;
  // After this task, so that all that it does is counted.
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    this.getImageData(0, 0, 1, 1); // drawing is put off until somebody needs the pixels
    const worker = probe.calls[tap.calls].time;
    probe.taps.push({ page: performance.now() - tap.at - worker, worker });
  };
  channel.port2.postMessage(null);
};

// Only an animation asks for the next frame from within a frame.
const requestFrame = window.requestAnimationFrame;
let during = 0;
window.requestAnimationFrame = (callback) => {
  const previous = during;
  return requestFrame((now) => {
    if (previous) probe.frames.push(now - previous);
    during = now;
    callback(now);
    during = 0;
  });
};

let busySince = 0;
new MutationObserver(() => {
  const isReady = document.body?.dataset.state === "ready";
  if (isReady && busySince) probe.waits.push(performance.now() - busySince);
  busySince = isReady ? 0 : busySince || performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
