import type { Manifest } from './Manifest';

export async function readPubspec(manifest: Manifest): Promise<void> {
  const yaml = await manifest.parse('YAML');
  const sdk = yaml.get('environment', 'sdk');
  manifest.toolchain('dart', 'pub', sdk);
  manifest.runtime('dart', sdk);
  manifest.package(yaml.get('name'));
  for (const entry of yaml.all('dependencies', '*'))
    manifest.dependsOn('pub', entry.key, entry, 'main', entry.text);
  for (const entry of yaml.all('dev_dependencies', '*'))
    manifest.dependsOn('pub', entry.key, entry, 'dev', entry.text);
}
