import { technologyOf } from '../catalogue/technologies';
import type { Listing } from '../files/Listing';
import { foldersAbove, inFolder } from '../files/paths';
import { forEachPaced, type Pause } from '../pace';
import { groupBy, type Clue } from './Clue';

type Commands = Partial<Record<'testCommand' | 'lintCommand' | 'buildCommand', string>>;

/** The usual commands of a test runner or a build tool, for projects that define none of their own. */
const USUAL: Record<string, Commands> = {
  pest: { testCommand: 'vendor/bin/pest' },
  phpunit: { testCommand: 'vendor/bin/phpunit' },
  pytest: { testCommand: '{python}pytest' },
  unittest: { testCommand: '{python}python -m unittest' },
  vitest: { testCommand: 'npx vitest run' },
  jest: { testCommand: 'npx jest' },
  mocha: { testCommand: 'npx mocha' },
  'node-test': { testCommand: 'node --test' },
  'bun-test': { testCommand: 'bun test' },
  'deno-test': { testCommand: 'deno test' },
  rspec: { testCommand: 'bundle exec rspec' },
  minitest: { testCommand: 'bundle exec rake test' },
  'flutter-test': { testCommand: 'flutter test', lintCommand: 'flutter analyze' },
  'dart-test': { testCommand: 'dart test', lintCommand: 'dart analyze' },
  'go-modules': { testCommand: 'go test ./...', lintCommand: 'go vet ./...', buildCommand: 'go build ./...' },
  cargo: { testCommand: 'cargo test', lintCommand: 'cargo clippy', buildCommand: 'cargo build' },
  maven: { testCommand: '{mvn} test', buildCommand: '{mvn} package' },
  gradle: { testCommand: '{gradle} test', buildCommand: '{gradle} build' },
  sbt: { testCommand: 'sbt test', buildCommand: 'sbt compile' },
  nuget: { testCommand: 'dotnet test', buildCommand: 'dotnet build' },
  mix: { testCommand: 'mix test', buildCommand: 'mix compile' },
  swiftpm: { testCommand: 'swift test', buildCommand: 'swift build' },
  cmake: { testCommand: 'ctest --test-dir build', buildCommand: 'cmake --build build' },
  meson: { testCommand: 'meson test -C build', buildCommand: 'meson compile -C build' },
};
const PREFERENCE = Object.keys(USUAL);

/** Turns scripts into what a person would type, and adds the usual commands where a folder has none. */
export async function withCommands(clues: Clue[], listing: Listing, pause: Pause): Promise<Clue[]> {
  const installers = groupBy(
    clues.filter(({ kind }) => kind === 'packageManager'),
    ({ folder }) => folder,
  );
  const installerOf = (folder: string, family: string) =>
    [folder, ...foldersAbove(folder)]
      .flatMap((holder) => installers.get(holder) ?? [])
      .find((clue) => technologyOf(clue)?.family === family)?.value;

  const spell = (template: string, folder: string) => {
    const has = (name: string) => listing.has(inFolder(folder, name));
    const python = installerOf(folder, 'python') ?? 'pip';
    return template
      .replace('python -m unittest', (usual) => (has('manage.py') ? 'python manage.py test' : usual))
      .replace('bundle exec rake', (usual) => (has('bin/rails') ? 'bin/rails' : usual))
      .replace('{python}', python === 'pip' ? '' : `${python} run `)
      .replace('{mvn}', has('mvnw') ? './mvnw' : 'mvn')
      .replace('{gradle}', has('gradlew') ? './gradlew' : 'gradle');
  };
  const spellScript = ({ value, folder, evidence }: Clue) => {
    if (!/\.jsonc?$/i.test(evidence.file)) return spell(`{python}${value}`, folder);
    if (!/package\.json$/i.test(evidence.file)) return `deno task ${value}`;
    const tool = installerOf(folder, 'node') ?? 'npm';
    if (tool === 'deno') return `deno task ${value}`;
    // `bun test` is Bun's own runner, not the script.
    return tool === 'yarn' || (value === 'test' && tool !== 'bun')
      ? `${tool} ${value}`
      : `${tool} run ${value}`;
  };

  const usualOf = (clue: Clue) => {
    const { kind, value, folder, evidence, support, isMinor = false } = clue;
    const isTool = (kind === 'testRunner' || kind === 'packageManager') && support !== 'mentioned';
    // `swift build` needs a package, not an Xcode project; a module is built from the folder above it.
    const isBuiltHere =
      kind !== 'packageManager' ||
      (!evidence.file.includes('.xcodeproj/') &&
        ![...foldersAbove(folder)].some((holder) =>
          installers.get(holder)?.some((outer) => outer.value === value),
        ));
    if (!isTool || !isBuiltHere) return [];
    return (['testCommand', 'lintCommand', 'buildCommand'] as const).flatMap((command): Clue[] => {
      const template = USUAL[value]?.[command];
      return template
        ? [
            {
              kind: command,
              value: spell(template, folder),
              support: 'assumed',
              weight: -PREFERENCE.indexOf(value),
              folder,
              evidence,
              isMinor,
            },
          ]
        : [];
    });
  };
  const all: Clue[] = [];
  await forEachPaced(clues, pause, (clue) => {
    all.push(clue.isScript ? { ...clue, value: spellScript(clue) } : clue, ...usualOf(clue));
  });
  return all;
}
