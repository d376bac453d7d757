import { languageOf } from '../catalogue/languages';
import type { Manifest } from './Manifest';
import { readCommandLine } from './shell';

/** `docker.io/library/postgres:16` may be known as `postgres`, and `mcr.microsoft.com/dotnet/sdk` as `dotnet/sdk`. */
function imageOf(reference: string): { names: string[]; tag: string | undefined } {
  const plain = reference
    .slice(0, 300)
    .replace(/\$\{\w+:?-([^}]*)\}/g, '$1')
    .replace(/@.*/, '');
  const [, path = '', tag] = /^(.*?)(?::([^:/]*))?$/.exec(plain) ?? [];
  const parts = path.split('/');
  return {
    names: [...new Set([parts.slice(-1).join('/'), parts.slice(-2).join('/')])],
    tag: /^v?\d/.test(tag ?? '') ? tag : undefined,
  };
}

export async function readDockerfile(manifest: Manifest): Promise<void> {
  // `dockerfile.go` is code that is about Dockerfiles.
  if (languageOf(manifest.file.path)) return;
  const defaults = new Map<string, string>();
  await manifest.eachLine('hash', (text, at) => {
    const [, name, value = ''] = /^\s*ARG\s+(\w+)=["']?([^"'\s]*)/i.exec(text) ?? [];
    if (name) defaults.set(name, value);
    if (/^\s*RUN\s/i.test(text)) readCommandLine(manifest, text, at, 'mentioned');
    const base = /^\s*FROM\s+(?:--\S+\s+)*(\S+)/i.exec(text)?.[1];
    if (!base) return;
    const { names, tag } = imageOf(
      base.replace(/\$\{?(\w+)\}?/g, (whole, key: string) => defaults.get(key) ?? whole),
    );
    for (const image of names) manifest.names('implied', 'runtime', 'image', image, at, tag);
  });
}

export async function readCompose(manifest: Manifest): Promise<void> {
  if (/compose[.-](tests?|ci|e2e)\b/.test(manifest.file.path)) return;
  const yaml = await manifest.parse('YAML');
  // The first format had no `services` key.
  for (const image of (yaml.get('services') ?? yaml).all('*', 'image')) {
    await manifest.pause();
    const { names, tag } = imageOf(image.text);
    for (const name of names) manifest.names('implied', 'database', 'image', name, image, tag);
  }
}
