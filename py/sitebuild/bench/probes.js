// Put into the page before its own script: notes taps, drawing, frames and the worker's time.
const probe = {
  draws: 0,
  /** @type {{ request: string, time: number }[]} */
  calls: [],
  /** @type {Record<string, number>[]} by stage, the time from the click until it was reached */
  taps: [],
  /** @type {number[]} */
  frames: [],
  /** @type {number[]} from each tap until the next can be made */
  waits: [],
};
Object.assign(window, { probe });

let tappedAt = 0;
let pressed = 0;
/** The time of the animation frame that is being made, or else 0. */
let during = 0;
/** @type {Set<CanvasRenderingContext2D>} since their pixels were last read */
const drawnOn = new Set();

/** A browser puts drawing off until somebody needs the pixels. */
function readPixels() {
  for (const context of drawnOn) if (context.canvas.width) context.getImageData(0, 0, 1, 1);
  drawnOn.clear();
}

/** @param {string} stage only the first time after a click counts */
function note(stage) {
  const tap = probe.taps.at(-1);
  if (tap) tap[stage] ??= performance.now() - tappedAt;
}

/** @param {() => void} work once this task has ended, or the frame that it belongs to */
function afterwards(work) {
  const channel = new MessageChannel();
  channel.port1.onmessage = work;
  channel.port2.postMessage(null);
}

const post = Worker.prototype.postMessage;
Object.assign(Worker.prototype, {
  /** @this {Worker} @param {any} message @param {any} transfer */
  postMessage(message, transfer) {
    if (message.path?.[0] === "call") {
      const call = { request: message.argumentList[0].value, time: 0 };
      probe.calls.push(call);
      note("asked");
      /** @param {MessageEvent} answer */
      const listener = ({ data }) => {
        if (data.id !== message.id) return;
        call.time = data.took;
        this.removeEventListener("message", listener);
      };
      this.addEventListener("message", listener);
    }
    post.call(this, message, transfer);
  },
});

const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  const begun = transaction.apply(this, given);
  note("saving");
  begun.addEventListener("complete", () => note("saved"));
  return begun;
};

/** @param {PointerEvent} press */
function notePress({ target, timeStamp }) {
  pressed = Infinity;
  requestFrame(() => {
    if (!(target instanceof Element && target.matches("[data-pressed]"))) return;
    afterwards(() => (pressed = performance.now() - timeStamp));
  });
}
addEventListener("pointerdown", notePress, true);

/** @param {Event} event */
function noteTap({ timeStamp }) {
  tappedAt = timeStamp;
  drawnOn.clear();
  probe.taps.push({ pressed });
}
for (const kind of ["click", "input"]) addEventListener(kind, noteTap, true);

const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  clearRect.apply(this, area);
  probe.draws++;
  drawnOn.add(this);
  // A timeline's first moment is drawn at once, and those that move in animation frames.
  const tap = probe.taps.at(-1);
  const stage = during ? "moving" : "scene";
  if (!tap?.asked || stage in tap) return;
  afterwards(() => {
    if (stage in tap) return;
    readPixels();
    note(stage);
  });
};

// Only an animation asks for the next frame from within a frame.
const requestFrame = window.requestAnimationFrame;
window.requestAnimationFrame = (callback) => {
  const previous = during;
  return requestFrame((now) => {
    if (previous) probe.frames.push(now - previous);
    during = now;
    callback(now);
    during = 0;
  });
};

/** The next move is on screen once the frame that offers it has ended, and its pixels can be read. */
function noteNextMove() {
  requestFrame(() =>
    afterwards(() => {
      readPixels();
      note("next");
    }),
  );
}

let busySince = 0;
new MutationObserver(() => {
  const isReady = document.body?.dataset.state === "ready";
  if (isReady) noteNextMove();
  if (isReady && busySince) probe.waits.push(performance.now() - busySince);
  busySince = isReady ? 0 : busySince || performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
