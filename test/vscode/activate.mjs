// Activates the built extension on a folder, and prints what that took. The editor's API is a stand-in that
// accepts any call, so the time is the extension's own.
import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';

const [root] = process.argv.slice(2);

/** Whatever is asked of it, it gives more of the same. */
const standIn = (known = {}) =>
  new Proxy(function () {}, {
    get: (_, name) => (name in known ? known[name] : name === 'then' ? undefined : standIn()),
    set: () => true,
    apply: () => standIn(),
    construct: () => standIn(),
  });

const contexts = {};
const vscode = {
  commands: standIn({ executeCommand: (_, key, value) => (contexts[key] = value) }),
  workspace: standIn({ workspaceFolders: [{ uri: { fsPath: root } }], textDocuments: [] }),
};
const OTHERS =
  'CodeActionKind Disposable EventEmitter StatusBarAlignment TestRunProfileKind TestTag ThemeColor TreeItem Uri';
for (const name of `${OTHERS} comments languages lm tests window`.split(' ')) vscode[name] = standIn();

const load = Module._load;
Module._load = (name, ...rest) => (name === 'vscode' ? vscode : load(name, ...rest));

const logsOpened = [];
for (const name of ['openSync', 'readFileSync']) {
  const original = fs[name];
  fs[name] = (path, ...rest) => {
    if (String(path).endsWith('.jsonl')) logsOpened.push(path);
    return original(path, ...rest);
  };
}

const emptyState = { keys: () => [], get: (_key, fallback) => fallback, update: async () => {} };

const require = createRequire(import.meta.url);
const started = performance.now();
require(resolve('dist/extension.js')).activate({
  subscriptions: [],
  workspaceState: emptyState,
  globalState: emptyState,
  globalStorageUri: { fsPath: resolve(root, 'storage') },
});
await new Promise((done) => setImmediate(done));
const ms = performance.now() - started;

const loaded = Object.keys(require.cache).map((path) => relative('dist', path));
fs.writeSync(1, JSON.stringify({ ms, loaded, logsOpened, contexts }));
// Its file watchers would keep the process alive.
process.exit();
