// Draws the app's icon as PNG files, which is what home screens take.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";

const { icons, out } = JSON.parse(readFileSync(0, "utf8"));
for (const [name, svg, size] of icons) {
  const options = { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
  const image = new Resvg(
    svg,
    /** @type {import("@resvg/resvg-js").ResvgRenderOptions} */ (options),
  );
  writeFileSync(join(out, name), image.render().asPng());
}
