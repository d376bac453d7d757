const WITHHELD = new Set([
  // Our key is not a child's business.
  'OUROBOROS_API_KEY',
  // The editor's own variable would turn Electron apps into Node.
  'ELECTRON_RUN_AS_NODE',
  // Started from within one of Node's tests, `node --test` would run nothing.
  'NODE_TEST_CONTEXT',
]);

export function childEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.has(name)));
}
