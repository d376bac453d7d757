import type { Workspace, WorkspaceOptions } from './port';

/** Loads the scanner on first use, and opens the folder afresh when its trust or exclusions change. */
export function lazyWorkspace(root: string, optionsNow: () => WorkspaceOptions): Workspace {
  let opened: { key: string; workspace: Workspace } | undefined;
  const current = async () => {
    const { openWorkspace } = await import('./openWorkspace');
    const options = optionsNow();
    const key = JSON.stringify(options);
    if (opened?.key !== key) opened = { key, workspace: openWorkspace(root, options) };
    return opened.workspace;
  };
  return {
    scan: async (...args) => (await current()).scan(...args),
    findRelevant: async (...args) => (await current()).findRelevant(...args),
    findRules: async (...args) => (await current()).findRules(...args),
    map: async (...args) => (await current()).map(...args),
    lookUp: async (...args) => (await current()).lookUp(...args),
    changesSince: async (...args) => (await current()).changesSince(...args),
    excerpt: async (...args) => (await current()).excerpt(...args),
    locate: async (...args) => (await current()).locate(...args),
  };
}
