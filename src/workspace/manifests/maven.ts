import type { Tree } from '../formats/Tree';
import type { Manifest, Scope } from './Manifest';

const JAVA_VERSION = [
  'java.version',
  'maven.compiler.release',
  'maven.compiler.source',
  'maven.compiler.target',
  'jdk.version',
];

/** Java 8 and its forerunners are also spelled 1.8. */
export const javaVersion = (text: string): string => text.replaceAll('_', '.').replace(/^1\.(?=\d\d)/, '');

export async function readPom(manifest: Manifest): Promise<void> {
  const project = await manifest.parse('XML');
  const resolved = (node: Tree | undefined) => {
    const property = /^\$\{(.+)\}$/.exec(node?.text ?? '')?.[1];
    return property ? project.get('properties', property) : node;
  };
  manifest.add('stated', 'packageManager', 'maven', project);
  manifest.add('assumed', 'runtime', 'java', project);
  manifest.package(project.get('artifactId'));

  const plugins = project.get('build')?.find('plugin') ?? [];
  const compiler = plugins.find((plugin) => plugin.get('artifactId')?.text === 'maven-compiler-plugin');
  const java = [
    ...JAVA_VERSION.map((name) => project.get('properties', name)),
    ...['release', 'source'].map((name) => compiler?.get('configuration', name)),
  ]
    .map(resolved)
    .find((node) => node && /^\d/.test(node.text));
  manifest.runtime('java', java);
  manifest.add('stated', 'language', 'java', java ?? project);
  const kotlin = plugins.find((plugin) => plugin.get('artifactId')?.text === 'kotlin-maven-plugin');
  if (kotlin) manifest.add('stated', 'language', 'kotlin', kotlin.get('artifactId'));

  const read = (node: Tree, scope: Scope) => {
    const artifact = node.get('artifactId');
    const name = `${resolved(node.get('groupId'))?.text ?? ''}:${artifact?.text ?? ''}`;
    if (artifact)
      manifest.dependsOn(
        'maven',
        name,
        { line: artifact.line, key: artifact.text },
        scope,
        resolved(node.get('version'))?.text,
      );
  };
  const scopeOf = (node: Tree, otherwise: Scope): Scope =>
    node.get('scope')?.text === 'test'
      ? 'dev'
      : node.get('optional')?.text === 'true'
        ? 'optional'
        : otherwise;
  for (const parent of project.all('parent')) read(parent, 'main');
  for (const node of project.all('dependencies', 'dependency')) read(node, scopeOf(node, 'main'));
  for (const node of project.all('profiles', 'profile', 'dependencies', 'dependency'))
    read(node, scopeOf(node, 'optional'));
}
