import { describe, expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { applyFix } from '../../src/seed/diagnostic';
import { markdownBrief } from '../../src/seed/exports/markdownBrief';
import { previewOf } from '../../src/seed/exports/preview';
import { recite, retract } from '../../src/seed/factEdits';
import { followCitations, likelyLines } from '../../src/seed/files/citations';
import { goneFileFindings } from '../../src/seed/files/goneFiles';
import { newsOf } from '../../src/seed/files/seedNews';
import { writeYaml } from '../../src/seed/yaml/writeYaml';
import { folderWith } from '../support/folders';
import { EXPIRY, EXPIRY_PROJECT, PAYMENTS, seedOf } from './samples';

const CODE = 'function createOrder(items) {';
const OPTIONS = { trusted: false };
const sourceOf = (text: string): any => ({ ...checkSeed(text), text });
const check = (root: string, text = PAYMENTS) => followCitations(sourceOf(text), root, OPTIONS);

test.each([
  ['in place', { 'src/orders.js': `\n${CODE}` }, 'src/orders.js:2'],
  ['moved down and indented', { 'src/orders.js': `\n\n\n\n  ${CODE}` }, 'src/orders.js:5'],
  ['moved with its file', { 'lib/orders.js': CODE }, 'lib/orders.js:1'],
  ['moved to another file', { 'src/orders.js': '', 'src/create.js': CODE }, 'src/create.js:1'],
  ['in two other files', { 'src/a.js': CODE, 'src/b.js': CODE }, undefined],
  ['changed', { 'src/orders.js': 'function createOrder(cart) {' }, undefined],
  ['gone', {}, undefined],
])('cited code that is %s', async (_, files, place) => {
  const [{ now }] = await check(folderWith(files));
  expect(now && `${now.file}:${now.line}`).toBe(place);
});

test('each answer to a stale fact leaves a sound seed with nothing stale', async () => {
  const root = folderWith({ 'src/orders.js': 'let a;\n\nasync function createOrder(items, "user") {' });
  const [{ item, cited }] = await check(root);
  const [line] = await likelyLines(cited, root, OPTIONS);
  const source = sourceOf(PAYMENTS);
  const [recited, vouched, retracted] = [
    recite(source, item, line),
    recite(source, item, undefined),
    retract(source, item),
  ].map((edits) => applyFix(PAYMENTS, { title: '', edits }));

  for (const text of [recited, vouched, retracted]) expect(checkSeed(text).diagnostics).toEqual([]);
  expect(await check(root, recited)).toMatchObject([{ cited: { line: 3 }, now: { line: 3 } }]);
  expect(vouched).toContain('one function\n      source: file\n    - id: C2');
  expect(retracted).not.toContain('one function');
});

describe.each([
  ['one-line', EXPIRY],
  ['block', writeYaml(seedOf(EXPIRY))],
])('a fact whose code moved and changed, in %s style', (_, text) => {
  const source = sourceOf(text);
  const edited = (edits) => applyFix(text, { title: '', edits });
  async function stale() {
    const files = Object.fromEntries(Object.entries(EXPIRY_PROJECT).filter(([path]) => path !== 'auth.go'));
    const root = folderWith({
      ...files,
      'api/use.go': '\nclient.LastUsed = stampRequestTime(request, now)\n',
    });
    const citations = await check(root, text);
    return { root, citations, ...citations.find(({ now }) => !now)! };
  }

  test('is marked in the preview, and its file is reported as gone', async () => {
    const { root, citations } = await stale();
    const preview = previewOf(source.seed, newsOf(root, 'expiry.yaml', source, citations));
    expect(preview).toContain('**Stale, 1 fact to confirm**');
    expect(preview).toContain('- **Stale:** Last use is stamped');
    expect(preview).toContain('- Deleting a client');
    expect(goneFileFindings(source, root, citations)).toMatchObject([
      { code: 'missing-file', message: expect.stringContaining('auth.go is gone') },
    ]);
  });

  test('can be cited again and reworded, in every place at once', async () => {
    const { root, item, cited } = await stale();
    const [line] = await likelyLines(cited, root, OPTIONS);
    const after = edited(recite(source, item, line, 'Use is stamped, with a time'));
    expect(checkSeed(after).diagnostics).toEqual([]);
    expect(after).not.toMatch(/only on requests|auth\.go/);
    expect(seedOf(after).brownfield_context.existing_patterns[1]).toBe(
      'api/use.go:2: Use is stamped, with a time',
    );
    expect(seedOf(after).repo_facts![0].evidence).toEqual([`api/use.go:2-2: ${line.quote}`]);
    expect((await check(root, after)).every(({ now }) => now)).toBe(true);
  });

  test('can be vouched for, and then cites nothing', async () => {
    const { root, item } = await stale();
    const after = edited(recite(source, item, undefined));
    expect(after).not.toContain('auth.go:');
    expect(await check(root, after)).toHaveLength(1);
  });

  test('leaves no word behind when it is no longer true', async () => {
    const after = edited(retract(source, (await stale()).item));
    expect(checkSeed(after).diagnostics).toEqual([]);
    expect(after + markdownBrief(seedOf(after))).not.toMatch(/stamp|auth\.go/);
  });
});
