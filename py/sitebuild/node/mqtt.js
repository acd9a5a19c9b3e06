// MQTT.js's ready-made browser build hides the packages inside it, whose licences must be shipped,
// and holds ways to connect that the page never uses. So it is put together here.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const UNUSED = /^(url|ws|worker-timers|\.\/(tcp|tls|socks|wx|ali))$/;

/** @type {import("esbuild").Plugin} */
const withoutUnused = {
  name: "without-unused",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: UNUSED }, ({ path }) => ({ path, namespace: "unused" }));
    onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

/**
 * Gives a plugin for esbuild, which adds the files that it reads to `inputs`.
 * @param {string[]} inputs
 * @returns {import("esbuild").Plugin}
 */
export const mqttFromItsParts = (inputs) => ({
  name: "mqtt",
  setup({ onLoad }) {
    onLoad({ filter: /mqtt\.esm\.js$/ }, async () => {
      const { outputFiles, metafile } = await build({
        stdin: { contents: 'export { connect } from "mqtt/mqtt";', resolveDir: "." },
        inject: [fileURLToPath(new URL("mqtt-globals.js", import.meta.url))],
        define: { global: "globalThis" },
        plugins: [withoutUnused],
        bundle: true,
        preserveSymlinks: true,
        format: "esm",
        write: false,
        metafile: true,
      });
      inputs.push(...Object.keys(metafile.inputs));
      return { contents: outputFiles[0].text };
    });
  },
});
