import type { Manifest } from './Manifest';

const LANGUAGE_SIGNS: [string, RegExp][] = [
  ['cpp', /\b(project|enable_language|LANGUAGES)\b.*\bCXX\b|\bCMAKE_CXX_STANDARD\b|\bcxx_std_\d/i],
  ['c', /\b(project|enable_language|LANGUAGES)\b.*[\s(]C(\s|\)|$)|\bCMAKE_C_STANDARD\b/i],
];
const PACKAGE =
  /\b(?:find_package|FetchContent_Declare|FetchContent_MakeAvailable|CPMAddPackage)\s*\(\s*(?:NAME\s+|"gh:[\w-]+\/)?([\w-]+)(.*)/i;
const TEST_TARGET = /\b(gtest|gmock|catch2|catch|doctest)(?:::\w|_main\b|_discover_tests\b)/i;

export async function readCMakeLists(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax('cmake');
  await manifest.eachLine('hash', (text, at) => {
    if (/^\s*(cmake_minimum_required|project)\s*\(/i.test(text))
      manifest.add('stated', 'packageManager', 'cmake', at);
    for (const [language, sign] of LANGUAGE_SIGNS)
      if (sign.test(text)) manifest.add('stated', 'language', language, at);
    const [, name, rest = ''] = PACKAGE.exec(text) ?? TEST_TARGET.exec(text) ?? [];
    if (name) manifest.dependsOn('native', name, at, /\bREQUIRED\b/.test(rest) ? 'main' : 'optional');
  });
}

export async function readMesonBuild(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax();
  await manifest.eachLine('hash', (text, at) => {
    if (/^project\s*\(/.test(text)) manifest.add('stated', 'packageManager', 'meson', at);
    const name = /\bdependency\(\s*'([\w-]+)'/.exec(text)?.[1];
    if (name) manifest.dependsOn('native', name, at, /required\s*:/.test(text) ? 'optional' : 'main');
  });
}

export async function readConanfile(manifest: Manifest): Promise<void> {
  manifest.add('stated', 'packageManager', 'conan');
  await manifest.eachLine('hash', (text, at) => {
    for (const [, name = '', version] of text.matchAll(/(?:^\s*|["'])([\w-]+)\/\[?[>=~^]*(\d[\d.]*)/g)) {
      manifest.dependsOn('native', name, at, 'main', version);
    }
  });
}

export async function readVcpkgJson(manifest: Manifest): Promise<void> {
  const json = await manifest.parse('JSON');
  manifest.add('stated', 'packageManager', 'vcpkg', json.get('dependencies'));
  for (const [scope, items] of [
    ['main', json.all('dependencies', '*')],
    ['optional', json.all('features', '*', 'dependencies', '*')],
  ] as const) {
    for (const item of items)
      manifest.dependsOn('native', (item.get('name') ?? item).text, item.get('name') ?? item, scope);
  }
}
