import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'";

/** Makes the browser refuse any other site. The development server needs inline code. */
const policy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

/** Ships the licences of everything that the site holds: its packages, its fonts and the engine. */
const notices: Plugin = {
  name: "third-party-notices",
  generateBundle() {
    const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
    const locked = Object.entries<{ dev?: boolean; link?: boolean; version: string }>(
      JSON.parse(read("package-lock.json")).packages,
    );
    const sections = locked
      .filter(([path, { dev, link }]) => path.startsWith("node_modules/") && !dev && !link)
      .map(([path, { version }]) => {
        const name = path.slice("node_modules/".length);
        return `## ${name} ${version}\n\n~~~text\n${read(`${path}/LICENSE`).trim()}\n~~~\n`;
      });
    const source = [read("../bindings/js/THIRD-PARTY-NOTICES.md"), ...sections].join("\n");
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.md", source });
  },
};

export default defineConfig({
  // Relative, so that the site works from any folder of any static host.
  base: "./",
  plugins: [policy, notices],
  // The page and the worker share one `.wasm` file, where each would embed the engine as text.
  resolve: {
    alias: { "./embedded-wasm.js": fileURLToPath(new URL("src/wasm.ts", import.meta.url)) },
  },
  // The worker awaits the engine at its top level, which only a module can do.
  worker: { format: "es" },
  server: { fs: { allow: [".", "../bindings/js"] } },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
