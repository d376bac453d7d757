import { expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { applyFix } from '../../src/seed/diagnostic';
import { recite, retract } from '../../src/seed/factEdits';
import { followCitations, likelyLines } from '../../src/seed/files/citations';
import { folderWith } from '../support/folders';
import { PAYMENTS } from './samples';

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
