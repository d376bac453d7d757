import type { Manifest, Reader } from './Manifest';

/** A file that holds nothing but a version, such as `.nvmrc`. */
export function versionFileOf(runtime: string): Reader {
  return (manifest) =>
    manifest.eachLine('hash', (text, at) => {
      if (manifest.clues.length > 0) return;
      if (/^\s*([a-z]+\d*-|v)?\d/.test(text))
        manifest.runtime(runtime, at, text.replace(/^\s*[a-z]+\d*-/, ''), 'pinned');
      else manifest.add('stated', 'runtime', runtime, at);
    });
}

/** `.tool-versions`, `.sdkmanrc` and Heroku's `runtime.txt`: a tool and its version on each line. */
export function readToolVersions(manifest: Manifest): Promise<void> {
  return manifest.eachLine('hash', (text, at) => {
    const [, tool, version] = /^\s*([a-z-]+?)(?:[\s=]+|-(?=\d))(\S+)/.exec(text) ?? [];
    if (tool) manifest.names('pinned', 'runtime', 'word', tool, at, version);
  });
}

export async function readMiseToml(manifest: Manifest): Promise<void> {
  for (const tool of (await manifest.parse('TOML')).all('tools', '*')) {
    manifest.names(
      'pinned',
      'runtime',
      'word',
      tool.key,
      tool,
      (tool.get('version') ?? tool.get('*') ?? tool).text,
    );
  }
}

export function readRustToolchain(manifest: Manifest): Promise<void> {
  return manifest.eachLine('hash', (text, at) => {
    manifest.runtime('rust', at, /^\s*(?:channel\s*=\s*["'])?(\d+\.[\d.]+)/.exec(text)?.[1], 'pinned');
  });
}
