// Bundles the extension, the command line and each webview page into dist/. Pass a name to build one.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const debug = process.argv.includes('--debug');
const wanted = process.argv.slice(2).filter((argument) => argument !== '--debug');

/** @type {import('esbuild').BuildOptions} */
const common = { bundle: true, minify: !debug, sourcemap: debug, logLevel: 'warning' };

/** @type {import('esbuild').BuildOptions} */
const forNode = {
  ...common,
  platform: 'node',
  target: 'node20',
  // The UMD build of jsonc-parser cannot be bundled.
  mainFields: ['module', 'main'],
  // The editor logs an error when a library probes for a browser this way.
  define: { navigator: 'undefined' },
};

/** The extension reads each of these from a file of its own, on first use. They share no class with it. */
const SDKS = { openai: 'openai', '@agentclientprotocol/sdk': 'acp' };

/** @type {Record<string, import('esbuild').BuildOptions>} */
const bundles = {
  extension: {
    ...forNode,
    entryPoints: ['src/vscode/extension.ts'],
    outfile: 'dist/extension.js',
    alias: Object.fromEntries(Object.entries(SDKS).map(([sdk, file]) => [sdk, `./sdks/${file}.js`])),
    external: ['vscode', './sdks/*'],
    // Makes `import()` a `require`, which gives a CommonJS file's default export as the source expects it.
    supported: { 'dynamic-import': false },
  },
  sdks: {
    ...forNode,
    entryPoints: Object.entries(SDKS).map(([sdk, file]) => ({ in: sdk, out: file })),
    outdir: 'dist/sdks',
  },
  cli: {
    ...forNode,
    entryPoints: ['src/cli/main.ts'],
    // In pieces, so that a command parses only the code that it runs.
    outdir: 'dist/commands',
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';const require = requireFrom(import.meta.url);",
    },
  },
  webview: {
    ...common,
    entryPoints: ['webview/pages/*.tsx'],
    outdir: 'dist/webview',
    target: 'es2022',
    // A page can fetch nothing.
    sourcemap: debug && 'inline',
  },
};

if (wanted.length === 0 || wanted.includes('cli')) {
  rmSync('dist/commands', { recursive: true, force: true });
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/cli.js', "#!/usr/bin/env node\nimport('./commands/main.mjs');\n", { mode: 0o755 });
}
await Promise.all(
  Object.entries(bundles)
    .filter(([name]) => wanted.length === 0 || wanted.includes(name))
    .map(([, options]) => build(options)),
);
