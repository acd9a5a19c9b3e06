// The styles against MDN's tables of what the oldest browsers that the README names can do.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { parse, walk } from "css-tree";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const STYLES = new URL("../../assets/styles/", import.meta.url);
const [, safari, chrome, firefox] = /Safari ([\d.]+), Chrome (\d+) or Firefox (\d+)/.exec(
  readFileSync(new URL("../../README.md", import.meta.url), "utf8"),
);
const OLDEST = { safari, safari_ios: safari, chrome, chrome_android: chrome, firefox };

/** Features that a browser may lack, since all that is lost is a nicety. */
const NICETIES = [
  /^cursor/,
  /^accent-color/,
  /^overscroll-behavior/,
  /^-webkit-/,
  /^text-size-adjust/,
  /^user-select/, // esbuild adds Safari's prefix
  /^@page|^size/, // a sheet fits the paper without them
];

/** Gives the browsers whose oldest stated version lacks a feature. */
function lacking(feature) {
  const support = feature?.__compat?.support ?? {};
  const has = (browser, { version_added: since, version_removed, prefix, flags }) =>
    !(version_removed || prefix || flags) &&
    Number.parseFloat(String(since).replace("≤", "")) <= Number(OLDEST[browser]);
  return Object.keys(OLDEST).filter(
    (browser) => support[browser] && ![support[browser]].flat().some((it) => has(browser, it)),
  );
}

/** Gives what a style sheet uses, as names with their entries in the tables. */
function featuresOf(text) {
  const found = new Map();
  walk(parse(text), function (node) {
    const { type, name } = node;
    const property = this.declaration?.property;
    if (type === "Declaration" && this.atrule?.name !== "font-face") {
      found.set(node.property, css.properties[node.property]);
    } else if (type === "Identifier" && property) {
      found.set(`${property}: ${name}`, css.properties[property]?.[name]);
    } else if (name === "has" && this.rule.prelude.children.size === 1) {
      // Ours only move notes aside. In a list of selectors, it would spoil the others too.
    } else if (type.startsWith("Pseudo")) found.set(`:${name}`, css.selectors[name]);
    else if (type === "NestingSelector") found.set("nesting", css.selectors.nesting);
    else if (type === "Atrule") found.set(`@${name}`, css["at-rules"][name]);
    else if (type === "Feature") found.set(`(${name})`, css["at-rules"].media[name]);
    else if (type === "Dimension") found.set(node.unit, css.types.length[node.unit]);
    else if (type === "Function") found.set(`${name}()`, css.types[name] ?? css.types.color[name]);
  });
  return found;
}

function faultsOf(text) {
  return [...featuresOf(text)]
    .filter(
      ([name, feature]) => !NICETIES.some((nicety) => nicety.test(name)) && lacking(feature).length,
    )
    .map(([name, feature]) => `${name} is missing in ${lacking(feature).join(", ")}`);
}

test("what is newer than the stated browsers is noticed", () => {
  const faults = faultsOf("i, a:has(b) { justify-content: safe center; height: 2lh; color: red }");
  assert.deepEqual(
    faults.map((fault) => fault.split(" is missing")[0]),
    [":has", "justify-content: safe", "lh"],
  );
});

for (const file of readdirSync(STYLES)) {
  test(`${file} works in the stated browsers`, () => {
    assert.deepEqual(faultsOf(readFileSync(new URL(file, STYLES), "utf8")), []);
  });
}
