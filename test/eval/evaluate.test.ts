import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/folders';
import { plain, type Received, scriptedServer } from '../support/scriptedServer';
import { git } from '../workspace/scanned';
import { evaluate } from './evaluate';
import { metered } from './models';

const HIDDEN = 'A refund is possible for thirty days.';

function setUp() {
  const checkouts = folderWith({
    'shop/package.json': '{}',
    'shop/src/orders.js': 'export function refundOrder(id) {\n  return id;\n}\n',
    'shop/src/theme.js': 'export function darken() {}\n',
  });
  const root = join(checkouts, 'shop');
  for (const step of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) git(root, ...step);
  const base = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim();
  const hidden = [HIDDEN, 'Shipping is kept.'].map((text, index) => ({ id: `H${index + 1}`, text }));
  const scenario = {
    name: 'shop',
    repo: 'a/shop',
    base,
    idea: 'Refund orders',
    hidden,
    touched: ['src/orders.js'],
  };
  const folder = folderWith({ 'shop.json': JSON.stringify(scenario) });
  const out = join(folder, 'out');
  const run = async (...flags: string[]) => {
    const printed: string[] = [];
    const args = [
      '--checkouts',
      checkouts,
      '--scenarios',
      folder,
      '--out',
      out,
      '--model',
      'scripted',
      ...flags,
    ];
    return { isComplete: await evaluate(args, (line) => printed.push(line)), report: printed.at(-1) };
  };
  return { root, out, run };
}

async function serve(script: (request: Received) => any) {
  const server = await scriptedServer(script);
  onTestFinished(server.close);
  return server;
}

const planner = ({ task, prompt }: Received) =>
  ({
    plan_explore: {
      lookUps: prompt.includes('step 4')
        ? []
        : [{ action: 'read', path: 'src/orders.js', text: '', from: 0, to: 0 }],
    },
    plan_questions: { questions: Array(5).fill({ text: 'For how long?', options: ['A week', 'A month'] }) },
    plan_write: { markdown: 'THE PLAN' },
  })[task!];

function userAndJudge({ task, prompt }: Received) {
  if (task === 'judge_questions')
    return { useless: [2, 99].map((question) => ({ question, why: 'A repeat.' })) };
  if (task === 'user_answers') {
    const firstChoices = prompt
      .split(/^New question/m)
      .map((question) => /^- ([\w-]+): /m.exec(question)?.[1]);
    return { answers: firstChoices.slice(1).map((choice) => ({ choice, text: choice ? '' : HIDDEN })) };
  }
  const documents = Array.from(prompt.matchAll(/label="(.)">\n(THE PLAN)?/g), ([, label, isPlan]) =>
    isPlan
      ? { label, found: ['H1', 'H1', 'H2'], wrong: [], junk: [], grade: 5 }
      : { label, found: ['H1'], wrong: [], junk: ['Fix it'], grade: 2 },
  );
  return {
    documents,
    ranking: documents.toSorted((a, b) => b.grade - a.grade).map(({ label }) => label),
    why: '',
  };
}

test('arms run apart, are saved, and are judged blind beside those of an earlier run', async () => {
  const { root, out, run } = setUp();
  const [interviewer, judge] = [await serve(planner), await serve(userAndJudge)];
  await run('--arms', 'plan', '--interviewer', interviewer.baseUrl, '--user', judge.baseUrl);
  const { isComplete, report } = await run('--arms', 'built-in', '--judge', judge.baseUrl);

  expect(isComplete, report).toBe(true);
  expect(report).toContain('| plan | 1 | 2 of 2 | 12 | 1 | 0 | 0 | 5.0 | 1 | 8 |');
  expect(report).toMatch(/\| built-in \| 1 \| 1 of 2 \| [1-9]\d* \| \d \| 0 \| 1 \| 2.0 \| 0 \|/);
  expect(readFileSync(join(out, 'shop/built-in/seed.yaml'), 'utf8')).toContain('goal:');
  expect(readFileSync(join(out, 'shop/plan/transcript.md'), 'utf8')).toContain('**Answer:** [A week]');
  expect(existsSync(join(root, '.ouroboros'))).toBe(false);
  expect(interviewer.requests.at(-1)!.prompt).toContain('1: export function refundOrder');
  expect(JSON.stringify(interviewer.requests.map(({ body }) => body))).not.toContain(HIDDEN);
  expect((await run('--arms', 'none', '--judge', judge.baseUrl)).report).toBe(report);
});

test('an arm that fails is reported, and nothing is ranked without it', async () => {
  const [interviewer, judge] = [await serve(() => plain(401, {})), await serve(userAndJudge)];
  const flags = ['--arms', 'model', '--interviewer', interviewer.baseUrl, '--judge', judge.baseUrl];
  const { isComplete, report } = await setUp().run(...flags);
  expect([isComplete, report]).toEqual([false, expect.stringContaining('**Failed:** model:')]);
  expect(judge.requests.filter(({ task }) => task !== 'user_answers')).toEqual([]);
});

test('the search is measured, and only at the right commit', async () => {
  const { root, run } = setUp();
  expect((await run('--search')).report).toContain('1 of 5 files were touched');
  git(root, 'commit', '--allow-empty', '-m', 'Later');
  await expect(run('--search')).rejects.toThrow('must be a checkout of a/shop');
});

test('tokens count as a prefix as far as an earlier request began alike', async () => {
  const tokens = { inputTokens: 100, outputTokens: 1 };
  const { model, calls } = metered({ send: async () => ({ text: '', ending: 'complete', tokens }) } as any);
  for (const part of ['aaaaa', 'aabbb'])
    await model.send({ instructions: 'same', messages: [{ role: 'user', parts: [part] }] } as any);
  expect(calls.map(({ prefixTokens }) => prefixTokens)).toEqual([0, 70]);
});
