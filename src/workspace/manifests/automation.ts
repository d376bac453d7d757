import { nameOf } from '../files/paths';
import type { Reader } from './Manifest';
import { readCommandLine } from './shell';

const OPENING = /^\s*(jobs|stages|steps|pipelines?|script|language|workflows|build_script|node)\b/;
/** A workflow that only tends issues and labels builds nothing. */
const CHORE = /uses: [\w-]+\/(stale|labeler|lock-threads|release-drafter|fetch-metadata|first-interaction)\b/;
const RUNS_TESTS = /^(?![\s-]*name:).*(\w (\w+:)?test(?![\w-])|\b(pytest|ctest|rspec|phpunit|vitest|jest)\b)/;
const SET_UP = /^\s*(node|python|go|java|ruby|php|dotnet|elixir|deno|bun)-version:\s*["']?(\d[\w.]*)["']?$/;

/**
 * CI files are read by line. What matters in them is shell text, and many are templates that no YAML
 * parser accepts. The one that runs tests makes the best evidence.
 */
export function pipelineOf(service: string): Reader {
  return async (manifest) => {
    let opening: { line: number } | undefined;
    let testing: { line: number } | undefined;
    let first: { line: number } | undefined;
    await manifest.eachLine('hash', (text, at) => {
      first ??= at;
      if (OPENING.test(text)) opening ??= at;
      if (!/^[\s-]*name:/.test(text)) readCommandLine(manifest, text, at);
      if (RUNS_TESTS.test(text)) testing ??= at;
      const [, runtime, version] = SET_UP.exec(text) ?? [];
      if (runtime) manifest.runtime(runtime, at, version, 'mentioned');
    });
    const name = nameOf(manifest.file.path);
    const promise = /test|\bci\b/i.test(name) ? 2 : /build|main|check/i.test(name) ? 1 : 0;
    const weight = promise + (testing ? 3 : 0);
    const isChore = CHORE.test(manifest.file.text) && !manifest.file.text.includes('actions/checkout');
    if (first && !isChore) manifest.add('stated', 'ci', service, opening ?? first, { weight });
  };
}

/** A Makefile, a justfile or a Taskfile. Its `test`, `lint` and `build` targets are the project's own commands. */
export function tasksOf(program: string, target: RegExp): Reader {
  return (manifest) =>
    manifest.eachLine('hash', (text, at) => {
      const name = target.exec(text)?.[1];
      const kind = (['test', 'lint', 'build'] as const).find(
        (known) => name === known || name === `${known}s`,
      );
      if (kind) manifest.add('stated', `${kind}Command`, `${program} ${name ?? kind}`, at, { weight: -1 });
      else readCommandLine(manifest, text, at);
    });
}
