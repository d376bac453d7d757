import { programName, type Step, valuesOf, type Word } from '../shell';
import type { Runner } from './runner';
import { RUNNERS } from './runners';

/** Words that only start the program that follows them. */
const LAUNCHER =
  /^(npx|bunx|npm|pnpm|yarn|exec|dlx|run|uv|uvx|poetry|pipenv|pdm|hatch|python[\d.]*|py|coverage|bundle|php|node|c8|nyc|env|cross-env|time|timeout|xvfb-run|\d+s?)$/;
const LAUNCHER_OPTION_WITH_VALUE =
  /^(--(with|extra|group|project|directory|python|package|filter|dir|cwd|prefix|workspace|source|require|import)|-[pFCwWXr])$/;

/** The runner that a step starts, with the runner's own word and those after it. */
export function runnerOfStep({ words }: Step): { runner: Runner; words: Word[] } | undefined {
  const values = valuesOf(words);
  for (const [index, value] of values.entries()) {
    if (/^(\w+=|-)/.test(value) || LAUNCHER_OPTION_WITH_VALUE.test(values[index - 1] ?? '')) continue;
    const line = [programName(value), ...values.slice(index + 1)].join(' ');
    const runner = RUNNERS.find(({ command }) => command.test(line));
    if (runner) return { runner, words: words.slice(index) };
    if (!LAUNCHER.test(programName(value))) return undefined;
  }
  return undefined;
}
