import { stripVTControlCharacters } from 'node:util';
import { loadSeed } from '../../seed/files/loadSeed';
import { visibleCommand } from '../../seed/visibleCommand';
import { oneLine } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { findBase } from '../../verify/base/git';
import { EARLY_PASS, earlyPassFinder } from '../../verify/earlyPasses';
import { savedResults, type SeedAt } from '../../verify/results';
import { blocks, isFlagged, labelOf, tally } from '../../verify/verdict';
import { commandsOf, type CriterionResult, type VerifyOptions, verifySeed } from '../../verify/verifySeed';
import type { Invocation, Outcome } from '../command';
import { harmless, openDialogue } from '../terminal';
import { onInterrupt } from './onInterrupt';
import { markReviewed } from './reviewed';
import { projectDir, seedPath } from './seedPath';

type Shown = CriterionResult & { label: string; warning?: string };

export async function verify(invocation: Invocation): Promise<Outcome> {
  const { option } = invocation;
  const root = projectDir(invocation);
  const [seconds, baseName, reviewed] = [option('timeout'), option('base'), option('reviewed')];
  if (seconds !== undefined && !(Number(seconds) > 0))
    throw new Problem('usage', '--timeout takes a number of seconds above 0.');
  const path = seedPath(invocation);
  const written = { root, path, seed: await loadSeed(path) };
  const base = baseName === undefined ? undefined : await findBase(root, baseName);
  await confirmCommands(commandsOf(written.seed.acceptance_criteria), invocation);
  const at = reviewed === undefined ? written : await markReviewed(written, reviewed);

  const isEarlyPass = await earlyPassFinder(at);
  const checked = await verifyInTerminal(at, invocation, {
    base,
    timeoutSeconds: seconds ? Number(seconds) : undefined,
  });
  // A flag from an earlier run on a base stands while the tests are the same, and the editor shows it.
  const saved = savedResults(at);
  const results = checked.map((result, index): Shown => {
    const flagged = [result, ...saved.slice(index, index + 1)].find(isFlagged);
    const warning = flagged ? flagged.proof?.reason : isEarlyPass(result, index) && EARLY_PASS;
    return { ...result, label: labelOf(result), ...(warning && { warning }) };
  });
  const { counts, text } = tally(results);
  return {
    json: { ...counts, results },
    text: [...results.flatMap(linesFor), text].join('\n'),
    // A command that hangs must not turn a build green.
    failed: results.some((result) => blocks(result) || result.unfinished),
  };
}

function linesFor(result: Shown, index: number): string[] {
  const { status, outcome, description, tag, reason, proof, label, warning } = result;
  const heading = isFlagged(result) ? 'flagged' : proof?.verdict === 'proven' ? 'proven' : status;
  const isLabelNews = !['failed', 'marked-passed', 'marked-failed', 'tests-passed'].includes(outcome);
  const notes = [
    status === 'passed' && isLabelNews ? label : isLabelNews ? `${label}: ${reason}` : reason,
    proof?.verdict === 'inconclusive' ? `inconclusive: ${proof.reason}` : proof?.reason,
    isFlagged(result) ? undefined : warning,
    proof?.verdict === 'passes-before' &&
      'If it is meant to guard old behaviour, give its entry in the trace "guards: true".',
    outcome === 'reworded' && `If its check still fits, say so with --reviewed ${tag ?? index + 1}.`,
  ];
  return [
    `${heading.padEnd(12)}${oneLine(description)}${tag ? ` (${tag})` : ''}`,
    ...notes.flatMap((note) => (note ? `${' '.repeat(12)}${oneLine(note)}` : [])),
  ];
}

/** Returns once the user has agreed, in a terminal or with `--yes`. Otherwise throws a Problem. */
export async function confirmCommands(commands: readonly string[], invocation: Invocation): Promise<void> {
  const { json, flag } = invocation;
  if (commands.length === 0 || flag('yes')) return;
  const shown = `The seed would run these commands in ${projectDir(invocation)}:\n\n${commands.map(visibleCommand).join('\n')}\n`;
  if (!process.stdin.isTTY) {
    throw new Problem(
      'not-confirmed',
      `${shown}\nNothing was run. Read them, then pass --yes or use a terminal.`,
    );
  }
  // The question must show even when the output goes to a file.
  const dialogue = openDialogue(json || !process.stdout.isTTY);
  dialogue.say(shown);
  const answer = await dialogue.ask('Run them? [y/N] ');
  dialogue.close();
  if (!/^y(es)?$/i.test(answer?.trim() ?? '')) throw new Problem('not-confirmed', 'Nothing was run.');
}

/** Shows the output on stderr as it comes. */
async function verifyInTerminal(
  at: SeedAt,
  { json }: Invocation,
  options: VerifyOptions,
): Promise<CriterionResult[]> {
  const stopped = new AbortController();
  const stop = () => stopped.abort();
  let last = '';
  const show = (text: string) => {
    if (json || text === '') return;
    last = text;
    process.stderr.write(harmless(stripVTControlCharacters(text).replace(/\r\n?/g, '\n')));
  };
  const gap = () => (last === '' ? '' : last.endsWith('\n') ? '\n' : '\n\n');
  const stopListening = onInterrupt(stop);
  process.stderr.on('error', stop);
  try {
    return await verifySeed(at, {
      ...options,
      signal: stopped.signal,
      onStart({ verify_command: command }, _index, where) {
        if (command) show(`${gap()}${where ? `Running it ${where}:\n` : ''}${visibleCommand(command)}\n`);
      },
      onOutput: show,
      onNotSaved: (message) => console.error(harmless(`The results were not kept. ${message}`)),
    });
  } finally {
    show(gap());
    stopListening();
  }
}
