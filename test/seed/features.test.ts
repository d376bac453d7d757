import { expect, test } from 'vitest';
import { featuresOf, readFeatures } from '../../src/seed/files/features';
import { seedIdOf } from '../../src/seed/seedId';
import { folderWith } from '../support/folders';
import { PAYMENTS, seedWith } from './samples';

const version = (path: string, day: number, metadata: object = {}) => ({
  path,
  seed: seedWith({ metadata: { seed_id: path, created_at: `2026-03-0${day}`, ...metadata } }),
});
const child = (path: string, day: number, parent: string, degraded = false) =>
  version(path, day, { parent_seed_id: parent, degraded });
const unnamed = { path: 'a', seed: seedWith({}) };

// prettier-ignore
test.each([
  ['unrelated seeds', [version('a', 1), version('b', 2)], ['b', 'a']],
  ['generations, whatever the clocks said', [version('a', 5), child('b', 2, 'a'), child('c', 3, 'b')], ['c a b']],
  ['a draft and its finished seed', [version('d', 2, { interview_id: 'i', degraded: true }), version('a', 1, { interview_id: 'i' })], ['a d']],
  ['an unfinished revision', [version('a', 1), child('d', 2, 'a', true)], ['a d']],
  ['drafts alone', [version('d', 1, { degraded: true }), child('e', 2, 'd', true)], ['e d']],
  ['two branches', [version('a', 1), child('b', 2, 'a'), child('c', 3, 'a')], ['c b! a']],
  ['branches of a deleted seed', [child('b', 2, 'a'), child('c', 3, 'a')], ['c b!']],
  ['a parent without an id', [unnamed, child('b', 2, seedIdOf(unnamed.seed))], ['b a']],
  ['a copy with another title', [version('a', 1, { interview_id: 'i' }), { path: 'b', seed: { ...version('a', 1, { interview_id: 'i' }).seed, ontology_schema: { name: 'Fines', description: 'x', fields: [] } } }], ['a', 'b']],
  ['seeds that descend from each other', [child('a', 1, 'b'), child('b', 2, 'a')], ['b a']],
])('%s', (_, versions, expected) => {
  const shown = featuresOf(versions).map(({ current, earlier, rivals }) =>
    [current, ...earlier].map((each) => each.path + (rivals.includes(each) ? '!' : '')).join(' '),
  );
  expect(shown).toEqual(expected);
});

test('a folder gives its features by title, and names what it cannot read', async () => {
  const root = folderWith({ '.ouroboros/seeds/a.yaml': PAYMENTS, '.ouroboros/seeds/b.yaml': 'goal: [' });
  expect(await readFeatures(root)).toMatchObject({
    features: [{ title: 'Card Payments', current: { path: '.ouroboros/seeds/a.yaml' } }],
    unreadable: [{ path: '.ouroboros/seeds/b.yaml', message: expect.stringContaining('b.yaml, line 1') }],
  });
});
