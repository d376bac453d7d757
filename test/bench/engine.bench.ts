// The cost of `show`, of a turn late in a long interview, and of listing many interviews.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Engine } from '../../src/interview/engine';

const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const ms = (value: number) => `${value.toFixed(1)} ms`;
const engineAt = (root: string) => new Engine({ root, workspace: () => ({ trusted: true }) });

async function timed(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function finishedInterview(root: string) {
  const engine = engineAt(root);
  const id = await engine.start('Add payments', { surface: 'cli' });
  for (let { prompt } = await engine.run(id); prompt; { prompt } = await engine.run(id)) {
    await engine.reply(id, { promptId: prompt.id, choice: prompt.choices[0].id }, 'cli');
  }
  return id;
}

async function show(root: string, id: string) {
  const [empty, shown]: number[][] = [[], []];
  for (let run = 0; run < 21; run += 1) {
    empty.push(await timed(() => execFileSync(process.execPath, ['-e', ''])));
    shown.push(await timed(() => execFileSync(process.execPath, ['dist/cli.js', 'show', id, '--dir', root])));
  }
  console.log(
    `show: ${ms(median(shown))}; empty Node: ${ms(median(empty))}; ${(median(shown) / median(empty)).toFixed(2)}x`,
  );
}

/** Every answer adds an entry. None is a checkable criterion, so the gate stays shut. */
async function longInterview(root: string) {
  const engine = engineAt(root);
  const id = await engine.start('Add payments', { surface: 'cli' });
  const word = (number: number) =>
    [...(number * 7919).toString(5)].map((digit) => ['ka', 'lo', 'mi', 'ne', 'tu'][Number(digit)]).join('');
  const costs: number[] = [];
  let view = await engine.run(id);
  while (view.rounds.length <= 410) {
    const round = view.rounds.length;
    const text = `The ${word(round)} ledger feeds ${word(round + 500)} into a user-friendly ${word(round + 1000)} report`;
    costs[round] = await timed(async () => {
      while (view.rounds.length === round) {
        const { id: promptId, acceptsText, choices } = view.prompt!;
        await engine.reply(id, acceptsText ? { promptId, text } : { promptId, choice: choices[0].id }, 'cli');
        view = await engine.run(id);
      }
    });
  }
  const [early, late] = [40, 400].map((round) => median(costs.slice(round - 10, round + 11)));
  console.log(
    `a turn at round 40: ${ms(early)}; at round 400: ${ms(late)}; ${(late / early).toFixed(2)}x (${view.ledger.length} entries)`,
  );
}

async function manyInterviews(root: string, id: string) {
  const path = (name: string) => join(root, '.ouroboros/interviews', `${name}.jsonl`);
  const log = readFileSync(path(id), 'utf8');
  for (let number = 1; number < 1000; number += 1) {
    const copy = `interview_${number.toString(16).padStart(16, '0')}`;
    writeFileSync(path(copy), log.replaceAll(id, copy));
  }
  const engine = engineAt(root);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const first = await timed(() => engine.list());
  delay.disable();
  const again = await timed(() => engine.list());
  console.log(
    `listing 1,000 interviews: ${ms(first)} in the background, longest pause ${ms(delay.max / 1e6)}; again: ${ms(again)}`,
  );
}

async function main() {
  // Loading extra certificates slows every Node process alike, which would flatter the ratio.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const [one, two] = [0, 1].map(() => mkdtempSync(join(tmpdir(), 'ouroboros-bench-')));
  try {
    const id = await finishedInterview(one);
    await show(one, id);
    await longInterview(two);
    await manyInterviews(one, id);
  } finally {
    for (const root of [one, two]) rmSync(root, { recursive: true, force: true });
  }
}

void main();
