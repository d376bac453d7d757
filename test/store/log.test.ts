import { appendFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../src/text/problem';
import { folderWith } from '../support/folders';
import { engineAt, engineFor, Talk } from '../support/interviews';

async function savedInterview() {
  const talk = await Talk.start(engineFor(), 'Add payments');
  await talk.pick('a');
  const { root } = talk.engine;
  const path = join(root, '.ouroboros/interviews', `${talk.view.id}.jsonl`);
  return { view: talk.view, path, text: readFileSync(path, 'utf8'), reopen: () => engineAt(root) };
}

test('the logs keep themselves out of git', async () => {
  const { path } = await savedInterview();
  expect(readFileSync(join(path, '../.gitignore'), 'utf8').split('\n')).toContain('*');
});

test.each([
  ['a torn last line', (text) => `${text}{"seq":99,"events":[{"ty`],
  ['no final new line', (text) => text.trimEnd()],
  ['a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
])('a log with %s opens whole, and goes on', async (_name, change) => {
  const { view, path, text, reopen } = await savedInterview();
  writeFileSync(path, change(text));
  expect(reopen().view(view.id)).toEqual(view);
  const after = await new Talk(reopen(), view).pick('a');
  expect(reopen().view(view.id)).toEqual(after);
  expect(after.rounds).toHaveLength(3);
});

const changeLine = (number, change) => (text) =>
  text
    .split('\n')
    .flatMap((line, at) => (at === number - 1 ? change(line) : line))
    .join('\n');

test.each([
  ['a damaged line', changeLine(3, (line) => line.slice(9)), 'damaged-log', /line 3/],
  ['a missing line', changeLine(3, () => []), 'damaged-log', /line 3/],
  [
    'an unknown event',
    changeLine(4, (line) => line.replace('"type":"', '"type":"x')),
    'damaged-log',
    /line 4/,
  ],
  ['no content', () => '', 'damaged-log', /header/],
  ['a newer version', (text) => text.replace(/"version":\d+/, '"version":99'), 'newer-log', /Update/],
])('a log with %s is reported, listed and left untouched', async (_name, change, code, message) => {
  const { view, path, text, reopen } = await savedInterview();
  writeFileSync(path, change(text));
  await expect(new Talk(reopen(), view).pick('a')).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
  expect(await reopen().list()).toMatchObject([
    { status: 'damaged', problem: expect.stringMatching(message) },
  ]);
  expect(readFileSync(path, 'utf8')).toBe(change(text));
});

test('a mangled log gives a view or a clear refusal, never a crash', async () => {
  const { view, path, text, reopen } = await savedInterview();
  const splice = fc.tuple(
    fc.nat(text.length),
    fc.nat(40),
    fc.constantFrom('', '\n', '"', '{', '[]', 'null', '-1', '\0', '1e999'),
  );
  fc.assert(
    fc.property(fc.array(splice, { minLength: 1, maxLength: 3 }), (splices) => {
      writeFileSync(
        path,
        splices.reduce(
          (mangled, [at, cut, put]) => mangled.slice(0, at) + put + mangled.slice(at + cut),
          text,
        ),
      );
      let outcome;
      try {
        outcome = reopen().view(view.id).next;
      } catch (error) {
        outcome = error instanceof Problem ? error.code : String(error);
      }
      expect(outcome).toMatch(/^(◆|damaged-log$|newer-log$)/);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a reader that is already open sees what another process adds after a torn line', async () => {
  const { view, path, reopen } = await savedInterview();
  const reader = reopen();
  appendFileSync(path, '{"seq":');
  reader.view(view.id);
  const after = await new Talk(reopen(), view).pick('a');
  expect(reader.view(view.id)).toEqual(after);
});

test('nothing is written through a link out of the workspace', async () => {
  const [root, outside] = [folderWith(), folderWith()];
  mkdirSync(join(outside, 'target'));
  symlinkSync(join(outside, 'target'), join(root, '.ouroboros'), 'junction');
  await expect(engineAt(root).start('Add payments', { surface: 'cli' })).rejects.toThrow(
    /link out of the workspace/,
  );
  expect(existsSync(join(outside, 'target/interviews'))).toBe(false);
});

test('a reader that is already open says to update when a newer release adds to the log', async () => {
  const { view, path, text, reopen } = await savedInterview();
  const reader = reopen();
  reader.view(view.id);
  const batch = { seq: text.trim().split('\n').length, events: [{ type: 'somethingNew' }] };
  writeFileSync(path, `${text.replace(/"version":\d/, '"version":9')}${JSON.stringify(batch)}\n`);
  expect(() => reader.view(view.id)).toThrow(/Update Ouroboros Interview/);
});
