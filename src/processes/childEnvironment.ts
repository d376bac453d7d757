/** Our key is not a child's business, and the editor's own variable would turn Electron apps into Node. */
const WITHHELD = new Set(['OUROBOROS_API_KEY', 'ELECTRON_RUN_AS_NODE']);

export function childEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.has(name)));
}
