import type { Manifest } from './Manifest';

export async function readComposerJson(manifest: Manifest): Promise<void> {
  const json = await manifest.parse('JSON');
  const php = json.get('require', 'php');
  manifest.toolchain('php', 'composer', php);
  manifest.runtime('php', php);
  manifest.package(json.get('name'));
  for (const entry of json.all('require', '*'))
    manifest.dependsOn('composer', entry.key, entry, 'main', entry.text);
  for (const entry of json.all('require-dev', '*'))
    manifest.dependsOn('composer', entry.key, entry, 'dev', entry.text);
  for (const name of ['test', 'lint', 'build'] as const) {
    const script = json.get('scripts', name);
    if (script) manifest.add('stated', `${name}Command`, `composer ${name}`, script);
  }
}
