import type { Manifest } from './Manifest';

export async function readMixExs(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax();
  manifest.toolchain('elixir', 'mix');
  await manifest.eachLine('hash', (text, at) => {
    manifest.runtime('elixir', at, /\belixir:\s*"([^"]+)"/.exec(text)?.[1]);
    manifest.package(at, /\bapp:\s*:(\w+)/.exec(text)?.[1]);
    for (const [, name = '', rest = ''] of text.matchAll(/\{\s*:(\w+)\s*,([^}]*)/g)) {
      const isDev = /\bonly:/.test(rest) && !rest.includes(':prod');
      const scope = isDev ? 'dev' : /optional:\s*true/.test(rest) ? 'optional' : 'main';
      manifest.dependsOn('hex', name, at, scope, /^\s*"([^"]+)"/.exec(rest)?.[1]);
      if (name === 'credo') manifest.add('implied', 'lintCommand', 'mix credo', at);
    }
  });
}
