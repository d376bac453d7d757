import type { Support } from '../facts/Clue';
import type { Manifest } from './Manifest';

/** Runners that no manifest names, so a command line is the best evidence for them. */
const TEST_COMMANDS: [string, RegExp][] = [
  ['cargo-nextest', /\bcargo(\s\S+)?\snextest\b/],
  ['cargo-test', /\b(cargo|cross)(\s\+\S+)?\stest\b/],
  ['go-test', /\bgo\stest\b/],
  ['node-test', /\b(node|tsx)\s([^&|;]*\s)?--test(\s|$)/],
  ['bun-test', /\bbun\stest\b/],
  ['deno-test', /\bdeno\stest\b/],
  ['pytest', /(^|[:&;-]\s*|\b(run|-m)\s)py\.?test(\s|$)/],
  ['unittest', /-m\sunittest\b/],
  ['jest', /\b(react-scripts|craco|react-app-rewired)\stest\b/],
];

const INSTALLER =
  /(?<![\w./-])(npm(?=\s(ci|install|i|run|test)\b(?!.*\s(-g|--global)\b))|yarn|pnpm|bun|uv|poetry|pdm|pipenv)(?=\s|$)/g;

/** What a line of a script, a Makefile or a CI file gives away. */
export function readCommandLine(
  manifest: Manifest,
  text: string,
  at: { line: number },
  support: Support = 'implied',
): void {
  const line = text.trim().slice(0, 400);
  for (const [runner, pattern] of TEST_COMMANDS)
    if (pattern.test(line)) manifest.add(support, 'testRunner', runner, at);
  for (const [tool] of line.matchAll(INSTALLER)) manifest.add('mentioned', 'packageManager', tool, at);
}

/** The commands in a README help to tell which of two lock files is the live one. */
export async function readReadme(manifest: Manifest): Promise<void> {
  await manifest.eachLine('hash', (text, at) => {
    // `npm install name` is for the project's users, not for its developers.
    const tool =
      /(?:^[\s$>]*|`)(npm|yarn|pnpm|bun|uv|poetry|pdm|pipenv)(?: (?:install|i|ci|sync) ?(?:$|`|&)| (?:run|start|dev|test|build)\b|$)/.exec(
        text,
      )?.[1];
    if (tool) manifest.add('mentioned', 'packageManager', tool, at);
  });
}
