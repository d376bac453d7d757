import { inFolder } from '../files/paths';
import type { Tree } from '../formats/Tree';
import { versionIn, type Manifest, type Scope } from './Manifest';
import { readCommandLine } from './shell';

const SECTIONS: [string, Scope][] = [
  ['dependencies', 'main'],
  ['optionalDependencies', 'optional'],
  ['peerDependencies', 'optional'],
  ['devDependencies', 'dev'],
];
const DOCS_SITE =
  /^(@docusaurus\/core|vitepress|vuepress|nextra|@astrojs\/starlight|fumadocs-core|docsify|docus|mintlify|rspress)$/;

const SCRIPTS = [
  ['testCommand', ['test', 'test:unit', 'tests', 'test:ci']],
  ['lintCommand', ['lint', 'lint:js', 'check']],
  ['buildCommand', ['build', 'compile']],
] as const;

export async function readPackageJson(manifest: Manifest): Promise<void> {
  const json = await manifest.parse('JSON');
  manifest.package(json.get('name'));
  manifest.add('stated', 'language', 'javascript');
  const isForBun = json.get('devDependencies', '@types/bun') ?? json.get('devDependencies', 'bun-types');
  const isForDeno = ['deno.json', 'deno.jsonc'].some((name) =>
    manifest.listing.has(inFolder(manifest.folder, name)),
  );
  if (isForBun) manifest.add('implied', 'runtime', 'bun', isForBun);
  else if (!isForDeno) manifest.add('assumed', 'runtime', 'node');
  manifest.add('assumed', 'packageManager', 'npm');

  for (const [section, scope] of SECTIONS) {
    for (const dependency of json.all(section, '*')) {
      await manifest.pause();
      const { key: name, text: range } = dependency;
      if (section === 'peerDependencies' && json.get('peerDependenciesMeta')?.get(name)) continue;
      manifest.dependsOn('npm', name, dependency, scope, /^[\^~>=v\s]*\d/.test(range) ? range : undefined);
      if (name === 'typescript') manifest.add('stated', 'language', name, dependency);
      if (manifest.folder !== '' && DOCS_SITE.test(name) && !json.get('workspaces'))
        manifest.isAside ||= scope === 'main' || !isPublished(json);
    }
  }
  for (const runtime of ['node', 'bun', 'deno']) manifest.runtime(runtime, json.get('engines', runtime));
  manifest.runtime('node', json.get('volta', 'node'), undefined, 'pinned');
  for (const tool of json.all('engines', '*')) manifest.add('mentioned', 'packageManager', tool.key, tool);

  const declared = json.get('packageManager') ?? json.get('devEngines', 'packageManager', 'name');
  const [, tool, range] = /^\^?(npm|pnpm|yarn|bun)(?:@(.*))?$/.exec(declared?.text ?? '') ?? [];
  if (tool) manifest.add('pinned', 'packageManager', tool, declared, { version: versionIn(range) });
  await readScripts(manifest, json.get('scripts'));
}

const isPublished = (json: Tree) => ['main', 'exports', 'bin', 'module'].some((key) => json.get(key));

export async function readDenoJson(manifest: Manifest): Promise<void> {
  const json = await manifest.parse('JSON');
  manifest.package(json.get('name'));
  manifest.add('stated', 'runtime', 'deno');
  manifest.add('stated', 'packageManager', 'deno');
  for (const entry of json.all('imports', '*')) {
    const [, name, range] = /^(?:npm|jsr):\/?(@?[^@]+)(?:@(.*))?/.exec(entry.text) ?? [];
    if (name) manifest.dependsOn('npm', name, entry, 'main', range);
  }
  await readScripts(manifest, json.get('tasks'));
}

async function readScripts(manifest: Manifest, scripts: Tree | undefined): Promise<void> {
  for (const script of scripts?.children ?? []) {
    await manifest.pause();
    readCommandLine(manifest, script.text, script, 'stated');
  }
  for (const [kind, names] of SCRIPTS) {
    const script = names
      .map((name) => scripts?.get(name))
      .find((found) => found && !/^echo\b(?!.*&&(?!\s*exit))/.test(found.text));
    if (script) manifest.add('stated', kind, script.key, script, { isScript: true });
  }
}
