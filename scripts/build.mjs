// Bundles the extension, the command line and each webview page into dist/. Pass a name to build one.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';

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

/** Makes `import()` a `require`, which gives a CommonJS file's default export as the source expects it. */
const AS_REQUIRE = { 'dynamic-import': false };

/** The extension reads each of these from a file of its own, on first use. They share no class with it. */
const SDKS = { openai: 'openai', undici: 'undici', '@agentclientprotocol/sdk': 'acp' };

/** @type {Record<string, import('esbuild').BuildOptions>} */
const bundles = {
  extension: {
    ...forNode,
    entryPoints: ['src/vscode/extension.ts'],
    outfile: 'dist/extension.js',
    alias: Object.fromEntries(Object.entries(SDKS).map(([sdk, file]) => [sdk, `./sdks/${file}.js`])),
    external: ['vscode', './sdks/*'],
    supported: AS_REQUIRE,
  },
  sdks: {
    ...forNode,
    entryPoints: Object.entries(SDKS).map(([sdk, file]) => ({ in: sdk, out: file })),
    outdir: 'dist/sdks',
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

/** In pieces, so that a command parses only the code that it runs. */
async function buildCommandLine() {
  const { outputFiles } = await build({
    ...forNode,
    entryPoints: ['src/cli/main.ts'],
    outdir: 'dist/commands',
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.cjs' },
    sourcemap: false,
    write: false,
  });
  rmSync('dist/commands', { recursive: true, force: true });
  mkdirSync('dist/commands', { recursive: true });
  // esbuild splits only ES modules, and Node loads CommonJS a tenth faster.
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, { format: 'cjs', minify: !debug, supported: AS_REQUIRE });
    writeFileSync(path, code);
  }
  writeFileSync('dist/cli.js', "#!/usr/bin/env node\nrequire('./commands/main.cjs');\n", { mode: 0o755 });
}

const isWanted = (/** @type {string} */ name) => wanted.length === 0 || wanted.includes(name);
await Promise.all([
  isWanted('cli') && buildCommandLine(),
  ...Object.entries(bundles).map(([name, options]) => isWanted(name) && build(options)),
]);
