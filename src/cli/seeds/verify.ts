import { stripVTControlCharacters } from 'node:util';
import { loadSeed } from '../../seed/files/loadSeed';
import type { Criterion } from '../../seed/schema';
import { visibleCommand } from '../../seed/visibleCommand';
import { oneLine } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { EARLY_PASS, isNothingBuilt } from '../../verify/earlyPasses';
import { commandsOf, type CriterionResult, tally, verifyCriteria } from '../../verify/verifyCriteria';
import type { Invocation, Outcome } from '../command';
import { harmless, openDialogue } from '../terminal';
import { onInterrupt } from './onInterrupt';
import { seedPath } from './seedPath';

export async function verify(invocation: Invocation): Promise<Outcome> {
  const seconds = invocation.option('timeout');
  if (seconds !== undefined && !(Number(seconds) > 0))
    throw new Problem('usage', '--timeout takes a number of seconds above 0.');
  const seed = await loadSeed(seedPath(invocation));
  const criteria = seed.acceptance_criteria;
  await confirmCommands(commandsOf(criteria), invocation);
  const isEarly = await isNothingBuilt(seed, invocation.dir);
  const results = (await verifyInTerminal(criteria, invocation, seconds ? Number(seconds) : undefined)).map(
    (result, index) => ({
      ...result,
      ...(isEarly &&
        result.status === 'passed' &&
        criteria[index]?.verify_command && { warning: EARLY_PASS }),
    }),
  );

  const { counts, text } = tally(results);
  const lines = results.flatMap(({ status, description, reason, warning }) => [
    `${status.padEnd(12)}${oneLine(description)}`,
    ...(status !== 'passed' || warning ? [`${' '.repeat(12)}${oneLine(warning ?? reason)}`] : []),
  ]);
  return {
    json: { ...counts, results },
    text: [...lines, text].join('\n'),
    // A command that hangs must not turn a build green.
    failed: results.some(({ status, unfinished }) => status === 'failed' || unfinished),
  };
}

/** Returns once the user has agreed, in a terminal or with `--yes`. Otherwise throws a Problem. */
export async function confirmCommands(
  commands: readonly string[],
  { dir, json, flag }: Invocation,
): Promise<void> {
  if (commands.length === 0 || flag('yes')) return;
  const shown = `The seed would run these commands in ${dir}:\n\n${commands.map(visibleCommand).join('\n')}\n`;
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
  criteria: readonly Criterion[],
  { dir, json }: Invocation,
  timeoutSeconds?: number,
): Promise<CriterionResult[]> {
  const stopped = new AbortController();
  const stop = () => stopped.abort();
  const show = (text: string) => {
    if (!json) process.stderr.write(harmless(stripVTControlCharacters(text).replace(/\r\n?/g, '\n')));
  };
  const stopListening = onInterrupt(stop);
  process.stderr.on('error', stop);
  try {
    return await verifyCriteria(criteria, {
      root: dir,
      timeoutSeconds,
      signal: stopped.signal,
      onStart: ({ verify_command }) => show(verify_command ? `${visibleCommand(verify_command)}\n` : ''),
      onOutput: show,
      onResult: ({ output }, index) =>
        show(criteria[index]?.verify_command ? (/[^\n]$/.test(output) ? '\n\n' : '\n') : ''),
    });
  } finally {
    stopListening();
  }
}
