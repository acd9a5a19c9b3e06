// The page's store on a real IndexedDB implementation, with the faults that the simulation has.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const NAME = "burrow:/";
const PATIENCE_MS = 4000;
const [{ text: bundle }] = buildSync({
  stdin: {
    contents: ["store", "held", "database"].map((it) => `export * from "./${it}.js";`).join(""),
    resolveDir: fileURLToPath(new URL("../../js/store", import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: "tab",
}).outputFiles;
const { put } = IDBObjectStore.prototype;
let localStorage;

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  IDBObjectStore.prototype.put = put;
  localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
    removeItem: (key) => delete localStorage[key],
  });
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
});

/** Each has modules of its own. */
function openTab() {
  const page = {
    document: { getElementById: () => ({ textContent: '{"relays": []}' }) },
    location: { href: "https://example.org/" },
    localStorage,
    BroadcastChannel: class {
      postMessage() {}
    },
  };
  return new Function(...Object.keys(page), `${bundle}; return tab;`)(...Object.values(page));
}

const aMoment = () => new Promise(setImmediate);

/** As another tab's long transaction does. Gives what ends it. */
async function blockStorage() {
  const { result: database } = await new Promise((resolve) => {
    indexedDB.open(NAME).onsuccess = ({ target }) => resolve(target);
  });
  const store = database.transaction("entries", "readwrite").objectStore("entries");
  let isBlocked = true;
  const spin = () => {
    if (isBlocked) store.get("none").onsuccess = spin;
  };
  spin();
  return () => {
    isBlocked = false;
  };
}

async function givenUp(work) {
  work.catch(() => {});
  await aMoment();
  mock.timers.tick(PATIENCE_MS);
  return work;
}

function fillStorage() {
  IDBObjectStore.prototype.put = function (value, key) {
    if (key !== "home:small") throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  };
}

const reply = (writes, isDurable = false) => ({ writes, isNews: true, isDurable });
const write = async (tab, writes) =>
  tab.commit(reply(writes), await tab.snapshot(Object.keys(writes)));
const stored = async (key) => (await openTab().read([key])).keys[key];

test("storage that is late is not known, and is never empty", async () => {
  await write(openTab(), { "home:a": 1 });
  const tab = openTab();
  const unblock = await blockStorage();
  assert.deepEqual(await givenUp(tab.readDocuments()), { documents: {}, isKnown: false });
  await assert.rejects(givenUp(tab.readOne("home:a")), { code: "storage" });
  unblock();
  assert.ok(await tab.answersWithin(PATIENCE_MS));
  assert.deepEqual(await tab.readDocuments(), { documents: { a: 1 }, isKnown: true });
});

test("a write that was given up is held, and does not land behind the page's back", async () => {
  const tab = openTab();
  await write(tab, { "home:a": 1 });
  const shown = await tab.snapshot([]);
  const unblock = await blockStorage();
  await givenUp(tab.commit(reply({ "home:a": 2 }), shown));
  unblock();
  assert.equal(await stored("home:a"), 1);
  assert.deepEqual(tab.held(), [["home:a", 2, 1]]);
});

test("full storage takes none of a transaction, and the next tab takes it over", async () => {
  const tab = openTab();
  await write(tab, { "home:large": 1 });
  fillStorage();
  await write(tab, { "home:small": 2, "home:large": 3 });
  assert.deepEqual((await tab.readDocuments()).documents, { small: 2, large: 3 });
  IDBObjectStore.prototype.put = put;
  const next = openTab();
  const shown = await next.snapshot([]);
  assert.deepEqual(shown.keys, { "home:small": null, "home:large": 1 });
  assert.deepEqual(shown.held, tab.held());
  await next.commit(reply({ "home:small": 2, "home:large": 3 }), shown);
  assert.deepEqual([await stored("home:large"), next.held(), { ...localStorage }], [3, [], {}]);
});

test("what must be stored is never just held", async () => {
  const tab = openTab();
  const shown = await tab.snapshot([]);
  fillStorage();
  await assert.rejects(tab.commit(reply({ "home:a": 1 }, true), shown), { code: "storage-full" });
  assert.deepEqual(tab.held(), []);
});

test("no tab overwrites what it has not seen", async () => {
  const [tab, other] = [openTab(), openTab()];
  const shown = await tab.snapshot([]);
  await write(other, { "home:a": 1, "game:g": { moves: 1 } });
  await assert.rejects(tab.commit(reply({ "home:a": 2, "home:b": 2 }), shown), tab.Stale);
  await assert.rejects(tab.commitSave({ "game:g": { moves: 2 } }, "game:g", null), tab.Stale);
  assert.deepEqual((await tab.readDocuments()).documents, { a: 1 });
});

test("held moves remember the save that was last stored", async () => {
  const tab = openTab();
  await write(tab, { "game:g": { moves: 0 } });
  fillStorage();
  for (const moves of [1, 2])
    await tab.commitSave({ "game:g": { moves } }, "game:g", { moves: moves - 1 });
  assert.deepEqual(tab.held(), [["game:g", { moves: 2 }, { moves: 0 }]]);
});

test("a range is read in order, in parts, and with only the fields that are wanted", async () => {
  const tab = openTab();
  const numbers = Array.from({ length: 1200 }, (_, at) => 1000 + at);
  await write(tab, Object.fromEntries(numbers.map((n) => [`game:${n}`, { n, long: "" }])));
  const { spans } = await tab.read([["game:", "game:1099", 1000, ["n"]]]);
  assert.deepEqual(
    Object.values(spans[0][1]),
    numbers.slice(100, 1100).map((n) => ({ n })),
  );
});
