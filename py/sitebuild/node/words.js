// Prints, for each Fluent text, the ids that the page's own parser can read in it.
import { readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";

/** @type {{ texts: string[] }} */
const { texts } = JSON.parse(readFileSync(0, "utf8"));
const read = texts.map((text) => new FluentResource(text).body.map(({ id }) => id));
process.stdout.write(JSON.stringify(read));
