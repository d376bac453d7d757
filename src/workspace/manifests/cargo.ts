import type { Tree } from '../formats/Tree';
import type { Manifest, Scope } from './Manifest';

/** These speak to whichever databases their features name. */
const DATABASE_TOOLKITS = /^(sqlx|diesel|diesel-async|sea-orm|rocket_db_pools|rocket_sync_db_pools)$/;

export async function readCargoToml(manifest: Manifest): Promise<void> {
  const toml = await manifest.parse('TOML');
  manifest.toolchain('rust', 'cargo', toml.get('package') ?? toml.get('workspace'));
  manifest.package(toml.get('package', 'name'));
  manifest.runtime('rust', toml.get('package', 'rust-version'));
  manifest.runtime('rust', toml.get('workspace', 'package', 'rust-version'));

  const readFeatures = (dependency: Tree) => {
    for (const feature of dependency.all('features', '*')) {
      if (DATABASE_TOOLKITS.test(dependency.key))
        manifest.names('stated', 'database', 'word', feature.text, feature);
      else if (/^redis\b/.test(feature.text)) manifest.add('implied', 'database', 'redis', feature);
    }
  };
  for (const dependency of [
    ...toml.all('dependencies', '*'),
    ...toml.all('target', '*', 'dependencies', '*'),
  ]) {
    const scope: Scope = dependency.get('optional')?.text === 'true' ? 'optional' : 'main';
    const name = dependency.get('package')?.text ?? dependency.key;
    manifest.dependsOn('cargo', name, dependency, scope, dependency.get('version')?.text ?? dependency.text);
    readFeatures(dependency);
  }
  // The workspace's table only offers versions to its members, but it is where the features are chosen.
  toml.all('workspace', 'dependencies', '*').forEach(readFeatures);
  for (const item of toml.all('features', '*', '*')) {
    const [toolkit = '', feature = ''] = item.text.split(/\??\//);
    if (DATABASE_TOOLKITS.test(toolkit)) manifest.names('implied', 'database', 'word', feature, item);
  }
}
