import type { Manifest } from './Manifest';

const packageAt = (url: string) =>
  url
    .replace(/(\.git)?\/?$/, '')
    .split('/')
    .at(-1) ?? '';

export async function readPackageSwift(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax();
  const index = manifest.file.lines
    .slice(0, 30)
    .findIndex((line) => /^\/\/\s*swift-tools-version/i.test(line));
  // Without that line, this is a source file that happens to have the name.
  if (index < 0 && !manifest.file.text.includes('PackageDescription')) return;
  const tools = index < 0 ? undefined : { line: index + 1, text: manifest.file.lines[index] ?? '' };
  manifest.toolchain('swift', 'swiftpm', tools);
  manifest.runtime('swift', tools);
  let isNamed = false;
  await manifest.eachLine('slash', (text, at) => {
    const name = isNamed ? undefined : /\bname:\s*"([^"]+)"/.exec(text)?.[1];
    manifest.package(at, name);
    isNamed ||= name !== undefined;
    const [, url, range] = /\burl:\s*"([^"]+)"(.*)/.exec(text) ?? [];
    if (url) manifest.dependsOn('swift', packageAt(url), at, 'main', range);
  });
}

export async function readPodfile(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax('ruby');
  manifest.add('stated', 'packageManager', 'cocoapods');
  await manifest.eachLine('hash', (text, at) => {
    const name = /^\s*pod[ (]+["']([^"']+)/.exec(text)?.[1];
    if (name) manifest.dependsOn('swift', name, at);
  });
}

export async function readXcodeProject(manifest: Manifest): Promise<void> {
  await manifest.eachLine('slash', (text, at) => {
    const [, key, value = ''] = /^\s*(SWIFT_VERSION|repositoryURL|productName) = "?([^";]+)/.exec(text) ?? [];
    if (key === 'SWIFT_VERSION') manifest.runtime('swift', at, value, 'implied');
    else if (key) manifest.dependsOn('swift', packageAt(value), at);
    if (key === 'repositoryURL') manifest.add('stated', 'packageManager', 'swiftpm', at);
  });
}
