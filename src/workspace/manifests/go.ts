import type { Manifest } from './Manifest';

export async function readGoMod(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax();
  let block = '';
  await manifest.eachLine('slash', (text, at) => {
    const words = text.trim().replaceAll('"', '').replace('(', ' (').split(/\s+/);
    const [directive, name = '', version] = block ? [block, ...words] : words;
    if (name === '(' || name === ')') block = name === '(' ? (directive ?? '') : '';
    else if (directive === 'go') manifest.runtime('go', at, name);
    else if (directive === 'module') {
      manifest.toolchain('go', 'go-modules', at);
      manifest.package(at, name);
    } else if (directive === 'require' && !/\/\/\s*indirect/.test(manifest.file.lines[at.line - 1] ?? '')) {
      manifest.dependsOn('go', name.replace(/\/v\d+$/, ''), at, 'main', version);
    }
  });
}
