import type { Listing } from '../files/Listing';
import { foldersAbove, inFolder, nameOf } from '../files/paths';
import { parse } from '../formats/parse';
import { Malformed } from '../formats/Malformed';
import type { Tree } from '../formats/Tree';
import type { Manifest, Scope } from './Manifest';
import { javaVersion } from './maven';

const JAVA_VERSION =
  /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|(?:source|target)Compatibility\s*[=( ]\s*(?:JavaVersion\.VERSION_|["'])?|jvmTarget\s*(?:=|\.set\()\s*(?:["']|JvmTarget\.JVM_))(\d[\d._]*)/;
const CONFIGURATION =
  /(?:^|[{;])\s*(?:add\()?["']?(\w*(?:[iI]mplementation|[aA]pi|[rR]untime(?:Only)?|[cC]ompile(?:Only)?))\b/;
const PLUGIN =
  /\b(?:id\s*\(?|apply\s*\(?\s*plugin\s*[:=])\s*["']([\w.-]+)["']\)?(?:\s+version\s*\(?["']([^"']+))?/;
const COORDINATES = /["']([\w.-]+)(?::|["'],\s*(?:name\s*[:=]\s*)?["'])([\w.-]+)(?::([^"']*))?/g;

const javaVersionIn = (text: string) => javaVersion(JAVA_VERSION.exec(text)?.[1] ?? '');

interface Entry {
  /** `group:artifact`, or `id:` for a plug-in. */
  name: string;
  version: string | undefined;
  line: number;
}

/** A version catalogue's entries by the accessor that build scripts use: `libs.androidx.room`. */
function entriesOf(toml: Tree): Map<string, Entry[]> {
  const accessor = (...parts: string[]) => ['libs', ...parts].join('.').replace(/[-_]/g, '.');
  const entryOf = (node: Tree): Entry => {
    const field = (key: string) => node.get(key)?.text;
    const id = field('id');
    const name = id
      ? `${id}:`
      : (field('module') ?? (node.text || `${field('group') ?? ''}:${field('name') ?? ''}`));
    const reference = node.get('version', 'ref')?.text;
    const version = reference ? toml.get('versions', reference)?.text : field('version');
    return { name: name.split(':', 2).join(':'), version, line: node.line };
  };
  const entries = new Map<string, Entry[]>();
  for (const node of toml.all('libraries', '*')) entries.set(accessor(node.key), [entryOf(node)]);
  for (const node of toml.all('plugins', '*')) entries.set(accessor('plugins', node.key), [entryOf(node)]);
  for (const bundle of toml.all('bundles', '*')) {
    entries.set(
      accessor('bundles', bundle.key),
      bundle.children.flatMap((item) => entries.get(accessor(item.text)) ?? []),
    );
  }
  return entries;
}

// Hundreds of build scripts may share one catalogue.
const catalogues = new WeakMap<Listing, Map<string, Map<string, Entry[]>>>();

async function catalogueFor({ file, listing, pause }: Manifest): Promise<Map<string, Entry[]> | undefined> {
  const path = [...foldersAbove(file.path)]
    .map((folder) => inFolder(folder, 'gradle/libs.versions.toml'))
    .find((candidate) => listing.has(candidate));
  if (!path) return undefined;
  const known = catalogues.get(listing) ?? new Map<string, Map<string, Entry[]>>();
  catalogues.set(listing, known);
  if (known.has(path)) return known.get(path);
  known.set(path, new Map());
  try {
    const text = await listing.read(path);
    if (text) known.set(path, entriesOf(await parse('TOML', text, pause)));
  } catch (error) {
    // The catalogue's own reader reports it.
    if (!(error instanceof Malformed)) throw error;
  }
  return known.get(path);
}

export async function readGradleBuild(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax('gradle');
  const catalogue = await catalogueFor(manifest);
  manifest.add('stated', 'packageManager', 'gradle');
  manifest.add('stated', 'language', 'java');
  manifest.add('assumed', 'runtime', 'java');
  if (manifest.folder) manifest.add('stated', 'package', nameOf(manifest.folder));

  await manifest.eachLine('slash', (text, at) => {
    const use = (name: string, scope: Scope, version?: string) => {
      manifest.dependsOn('maven', name, at, scope, version);
      if (/^(org\.jetbrains\.kotlin\.|kotlin(-android)?:)/.test(name)) {
        manifest.add('stated', 'language', 'kotlin', at);
        manifest.runtime('kotlin', at, version);
      }
    };
    manifest.runtime('java', at, javaVersionIn(text));
    if (/\buseJUnit(Platform|Jupiter)?\b/.test(text)) manifest.add('implied', 'testRunner', 'junit', at);
    if (/\buseTestNG\b/.test(text)) manifest.add('stated', 'testRunner', 'testng', at);
    if (/\bkotlin\("(jvm|android|multiplatform)"\)/.test(text))
      use('kotlin:', 'main', /\bversion\s*\(?"([^"]+)/.exec(text)?.[1]);
    if (/\bapply\s*\(?\s*false\b/.test(text)) return;

    const [, plugin, pluginVersion] = PLUGIN.exec(text) ?? [];
    if (plugin) use(`${plugin}:`, 'main', pluginVersion);
    const configuration = CONFIGURATION.exec(text)?.[1] ?? (/\balias\(/.test(text) ? 'plugin' : undefined);
    if (!configuration) return;
    const scope = /test|debug|benchmark/i.test(configuration)
      ? 'dev'
      : /compileOnly/i.test(configuration)
        ? 'optional'
        : 'main';
    const declared = text.replace(/\bexclude\b.*/, '');
    for (const [, group = '', artifact = '', version] of declared.matchAll(COORDINATES))
      use(`${group}:${artifact}`, scope, version);
    for (const [accessor] of declared.matchAll(/\blibs(\.\w+)+/g)) {
      for (const entry of catalogue?.get(accessor.replace(/\.get$/, '')) ?? [])
        use(entry.name, scope, entry.version);
    }
  });
}

/** A script that build scripts apply. Which of them do is not known, so only its Java version is taken. */
export function readSharedGradleScript(manifest: Manifest): Promise<void> {
  return manifest.eachLine('slash', (text, at) =>
    manifest.runtime('java', at, javaVersionIn(text), 'implied'),
  );
}

/** An entry is only on offer until a build script uses it. Convention plug-ins do so in code that is not read here. */
export async function readVersionCatalogue(manifest: Manifest): Promise<void> {
  const entries = entriesOf(await manifest.parse('TOML'));
  const hasConventions = ['buildSrc', 'build-logic', 'build-logic/convention'].some((folder) =>
    ['build.gradle', 'build.gradle.kts'].some((name) =>
      manifest.listing.has(inFolder(manifest.folder, `${folder}/${name}`)),
    ),
  );
  if (hasConventions)
    for (const entry of [...entries.values()].flat())
      manifest.dependsOn('maven', entry.name, entry, 'optional');
}

export async function readSbt(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax();
  manifest.toolchain('scala', 'sbt');
  manifest.add('assumed', 'runtime', 'java');
  await manifest.eachLine('slash', (text, at) => {
    const [, group, artifact = ''] = /"([\w.-]+)"\s*%{1,3}\s*"([\w.-]+)"/.exec(text) ?? [];
    if (group)
      manifest.dependsOn('maven', `${group}:${artifact}`, at, /%\s*"?test/i.test(text) ? 'dev' : 'main');
  });
}
