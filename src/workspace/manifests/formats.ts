import type { Support } from '../facts/Clue';
import type { Fact } from '../survey';
import { pipelineOf, tasksOf } from './automation';
import { readCargoToml } from './cargo';
import { readComposerJson } from './composer';
import { readCompose, readDockerfile } from './containers';
import { readGlobalJson, readMsBuild, readPackagesConfig } from './dotnet';
import { readGoMod } from './go';
import { readGradleBuild, readSbt, readSharedGradleScript, readVersionCatalogue } from './gradle';
import type { Reader } from './Manifest';
import { readPom } from './maven';
import { readMixExs } from './mix';
import { readCMakeLists, readConanfile, readMesonBuild, readVcpkgJson } from './native';
import { readDenoJson, readPackageJson } from './node';
import { readPubspec } from './pubspec';
import { readCondaEnvironment, readPipfile, readPyproject, readRequirements, readSetup } from './python';
import { readGemfile, readGemspec } from './ruby';
import { databaseNamedBy, readSymfonySecurity } from './settings';
import { readReadme } from './shell';
import { readPackageSwift, readPodfile, readXcodeProject } from './swift';
import { readMiseToml, readRustToolchain, readToolVersions, versionFileOf } from './versionFiles';

/** A file that is never opened, however large: its presence says it all. */
interface Marker {
  kind: Fact['kind'];
  value: string;
  support: Support;
}

const lockOf = (value: string, support: Support = 'configured'): Marker => ({
  kind: 'packageManager',
  value,
  support,
});
const settingsOf = (value: string): Marker => ({ kind: 'testRunner', value, support: 'implied' });

/**
 * Each pattern matches the end of a path, from the folder that the file speaks for: `config/database.yml`
 * speaks for the folder above `config`. One that starts with `/` matches only at the root.
 * Case does not matter, as on Windows and macOS.
 */
const FORMATS: [pattern: string, Reader | Marker][] = [
  ['package.json', readPackageJson],
  ['deno.json(c|)', readDenoJson],
  ['package-lock.json|npm-shrinkwrap.json', lockOf('npm')],
  ['pnpm-lock.yaml|pnpm-workspace.yaml', lockOf('pnpm')],
  ['yarn.lock', lockOf('yarn')],
  ['.yarnrc.yml|.yarnrc', lockOf('yarn', 'mentioned')],
  ['bun.lock(b|)', lockOf('bun')],
  ['tsconfig.json', { kind: 'language', value: 'typescript', support: 'stated' }],
  ['jest.config.*', settingsOf('jest')],
  ['vitest.config.*', settingsOf('vitest')],
  ['playwright.config.*', settingsOf('playwright')],
  ['cypress.config.*|cypress.json', settingsOf('cypress')],

  ['pyproject.toml', readPyproject],
  ['Pipfile', readPipfile],
  ['requirements/*.(txt|in)|*requirements*.(txt|in)', readRequirements],
  ['setup.py|setup.cfg|tox.ini', readSetup],
  ['environment.y(a|)ml', readCondaEnvironment],
  ['uv.lock', lockOf('uv')],
  ['poetry.lock', lockOf('poetry')],
  ['pdm.lock', lockOf('pdm')],
  ['pytest.ini|conftest.py', settingsOf('pytest')],

  ['go.mod', readGoMod],
  ['Cargo.toml', readCargoToml],
  ['.config/nextest.toml', settingsOf('cargo-nextest')],
  ['pom.xml', readPom],
  ['build.gradle(.kts|)', readGradleBuild],
  ['settings.gradle(.kts|)', lockOf('gradle', 'stated')],
  ['/(gradle/|)*.gradle(.kts|)', readSharedGradleScript],
  ['gradle/libs.versions.toml', readVersionCatalogue],
  ['build.sbt', readSbt],
  ['*.(cs|fs|vb)proj|Directory.(Build|Packages).props', readMsBuild],
  ['*.sln(x|)', lockOf('nuget', 'assumed')],
  ['packages.config', readPackagesConfig],
  ['global.json', readGlobalJson],
  ['Gemfile|gems.rb', readGemfile],
  ['*.gemspec', readGemspec],
  ['composer.json', readComposerJson],
  ['phpunit.xml(.dist|)|phpunit.dist.xml', settingsOf('phpunit')],
  ['mix.exs', readMixExs],
  ['pubspec.yaml', readPubspec],
  ['Package.swift', readPackageSwift],
  ['Podfile', readPodfile],
  ['*.podspec', lockOf('cocoapods', 'implied')],
  ['Cartfile', lockOf('carthage')],
  ['*.xcodeproj/project.pbxproj', readXcodeProject],
  ['*.xcodeproj/project.xcworkspace/xcshareddata/swiftpm/Package.resolved', lockOf('swiftpm', 'implied')],
  ['CMakeLists.txt', readCMakeLists],
  ['meson.build', readMesonBuild],
  ['conanfile.(txt|py)', readConanfile],
  ['vcpkg.json', readVcpkgJson],

  ['.nvmrc|.node-version', versionFileOf('node')],
  ['.bun-version', versionFileOf('bun')],
  ['.python-version', versionFileOf('python')],
  ['.ruby-version', versionFileOf('ruby')],
  ['.java-version', versionFileOf('java')],
  ['.go-version', versionFileOf('go')],
  ['.php-version', versionFileOf('php')],
  ['.swift-version', versionFileOf('swift')],
  ['.tool-versions|.sdkmanrc|runtime.txt', readToolVersions],
  ['(.|)mise.toml', readMiseToml],
  ['rust-toolchain(.toml|)', readRustToolchain],

  ['(Docker|Container)file(.*|)|*.Dockerfile', readDockerfile],
  ['(docker-|)compose(.*|-*|).y(a|)ml', readCompose],
  ['/README.md', readReadme],
  ['(GNU|)Makefile', tasksOf('make', /^(\w+)\s*:(?!=)/)],
  ['justfile', tasksOf('just', /^@?(\w+)(?:\s+[*+]\w+)?\s*:(?!=)/)],
  ['Taskfile.y(a|)ml', tasksOf('task', /^ {2}(\w+):$/)],
  ['config/database.yml(.*|)', databaseNamedBy('hash', /^\s*adapter:\s*["']?(\w+)/)],
  ['prisma/schema.prisma|schema.prisma', databaseNamedBy('slash', /^\s*provider\s*=\s*"(\w+)"/)],
  ['drizzle.config.*', databaseNamedBy('slash', /\bdialect:\s*["'](\w+)/)],
  [
    'src/main/resources/application(-*|).(properties|yml|yaml)',
    databaseNamedBy('hash', /\b(?:jdbc|r2dbc):(\w+):/),
  ],

  ['config/packages/security.y(a|)ml', readSymfonySecurity],

  ['/.github/workflows/*.y(a|)ml', pipelineOf('github-actions')],
  ['/.forgejo/workflows/*.y(a|)ml', pipelineOf('forgejo-actions')],
  ['/.gitlab-ci.yml', pipelineOf('gitlab-ci')],
  ['/.circleci/config.y(a|)ml', pipelineOf('circleci')],
  ['/.travis.yml', pipelineOf('travis-ci')],
  ['/(.|)appveyor.yml', pipelineOf('appveyor')],
  ['/(.|)azure-pipelines*.y(a|)ml|.azure(-|)pipelines/*.y(a|)ml', pipelineOf('azure-pipelines')],
  ['/bitbucket-pipelines.yml', pipelineOf('bitbucket-pipelines')],
  ['/.buildkite/*.y(a|)ml', pipelineOf('buildkite')],
  ['/Jenkinsfile', pipelineOf('jenkins')],
  ['/.drone.yml', pipelineOf('drone')],
  ['/.woodpecker(/*|).y(a|)ml', pipelineOf('woodpecker')],
];

const sourceOf = (pattern: string) =>
  `(?:${pattern.replace(/^\//, '').replaceAll('.', '\\.').replaceAll('(', '(?:').replaceAll('*', '[^/]*')})$`;

const MATCHERS = FORMATS.map(([pattern, use]) => ({
  use,
  atEnd: new RegExp(`${pattern.startsWith('/') ? '^' : '(?:^|/)'}${sourceOf(pattern)}`, 'i'),
}));

// Nearly every file is no manifest, so one test for all formats comes first.
const ANY_FORMAT = new RegExp(`(?:^|/)(?:${FORMATS.map(([pattern]) => sourceOf(pattern)).join('|')})`, 'i');

/** How to read a file, and the folder that it speaks for. */
export function formatOf(path: string): { use: Reader | Marker; folder: string } | undefined {
  if (!ANY_FORMAT.test(path)) return undefined;
  for (const { use, atEnd } of MATCHERS) {
    const match = atEnd.exec(path);
    if (match) return { use, folder: path.slice(0, match.index) };
  }
  return undefined;
}
