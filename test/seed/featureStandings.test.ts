import { expect, test } from 'vitest';
import { featureStandings } from '../../src/seed/files/featureStandings';
import { saveResults } from '../../src/verify/results';
import { verdictOf } from '../../src/verify/verdict';
import { folderWith } from '../support/folders';
import { EXPIRY, EXPIRY_PROJECT, seedOf } from './samples';

const path = '.ouroboros/seeds/expiry.yaml';
const passed = verdictOf('tests-passed', '');
const failed = verdictOf('no-test', '');
const withProof = (verdict) => ({ ...passed, proof: { verdict, reason: '', base: 'main', commit: 'a' } });
const changed = { 'auth.go': 'package main' };

test.each([
  ['ready', {}, []],
  ['draft', { [path]: EXPIRY.replace('metadata:', '$&\n  degraded: true') }, []],
  ['stale, 1 fact to confirm', changed, []],
  ['stale, 0 of 2 pass', { [path]: EXPIRY.replace('gets 401', 'gets 403') }, []],
  ['ready, 0 of 2 pass', {}, [failed, failed]],
  ['partly passing, 1 of 2 pass', {}, [passed, failed]],
  ['partly passing, 1 of 2 pass', {}, [withProof('proven'), withProof('passes-before')]],
  ['passing', {}, [passed, withProof('proven')]],
  ['proven', changed, [withProof('guarded'), withProof('proven')]],
])('%s (%#)', async (summary, files, verdicts) => {
  const root = folderWith({ ...EXPIRY_PROJECT, ...files });
  const seed = seedOf(EXPIRY);
  const checked = verdicts.map((verdict, index) => ({ criterion: seed.acceptance_criteria[index], verdict }));
  await saveResults({ root, path, seed }, checked);
  expect((await featureStandings(root, { trusted: false })).features).toMatchObject([{ summary }]);
});
