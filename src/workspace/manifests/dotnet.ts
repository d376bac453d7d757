import { extensionOf, nameOf } from '../files/paths';
import type { Manifest } from './Manifest';

const LANGUAGES = new Map([
  ['csproj', 'csharp'],
  ['fsproj', 'fsharp'],
  ['vbproj', 'visual-basic'],
]);

/** A project file, or the `Directory.Build.props` that projects inherit from. */
export async function readMsBuild(manifest: Manifest): Promise<void> {
  const project = await manifest.parse('XML');
  const language = LANGUAGES.get(extensionOf(manifest.file.path));
  const references = [...project.find('PackageReference'), ...project.find('FrameworkReference')];
  if (language) {
    manifest.add('stated', 'language', language, project);
    manifest.add('assumed', 'runtime', 'dotnet', project);
    manifest.add(references[0] ? 'stated' : 'assumed', 'packageManager', 'nuget', references[0] ?? project);
    manifest.add('stated', 'package', nameOf(manifest.file.path).replace(/\.\w+$/, ''));
  }
  for (const target of [...project.find('TargetFramework'), ...project.find('TargetFrameworks')]) {
    const versions = target.text.match(/(?<=\bnet(?:coreapp)?)\d+\.\d+/g) ?? [];
    manifest.runtime('dotnet', target, versions[0], versions.length > 1 ? 'implied' : 'stated');
  }
  const isTestProject = references.some((node) =>
    /^Microsoft\.NET\.Test\.Sdk$/i.test(node.get('@Include')?.text ?? ''),
  );
  const scope = isTestProject ? 'dev' : 'main';
  manifest.dependsOn('nuget', project.get('@Sdk')?.text.split('/')[0] ?? '', project, scope);
  for (const reference of references) {
    const version = reference.get('@Version') ?? reference.get('Version');
    manifest.dependsOn('nuget', reference.get('@Include')?.text ?? '', reference, scope, version?.text);
  }
}

export async function readPackagesConfig(manifest: Manifest): Promise<void> {
  const packages = await manifest.parse('XML');
  manifest.add('stated', 'packageManager', 'nuget', packages);
  for (const node of packages.all('package')) manifest.dependsOn('nuget', node.get('@id')?.text ?? '', node);
}

/** This names the SDK that builds the code, which may be newer than the runtime that it targets. */
export async function readGlobalJson(manifest: Manifest): Promise<void> {
  manifest.runtime('dotnet', (await manifest.parse('JSON')).get('sdk', 'version'), undefined, 'mentioned');
}
