// Bundles the extension, the command line and each webview page into dist/. Pass a name to build one.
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

/** @type {Record<string, import('esbuild').BuildOptions>} */
const bundles = {
  extension: {
    ...forNode,
    entryPoints: ['src/vscode/extension.ts'],
    outfile: 'dist/extension.js',
    external: ['vscode'],
  },
  cli: {
    ...forNode,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli.js',
    banner: { js: '#!/usr/bin/env node' },
  },
  webview: { ...common, entryPoints: ['webview/pages/*.tsx'], outdir: 'dist/webview', target: 'es2022' },
};

await Promise.all(
  Object.entries(bundles)
    .filter(([name]) => wanted.length === 0 || wanted.includes(name))
    .map(([, options]) => build(options)),
);
