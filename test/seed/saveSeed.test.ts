import { readdirSync, readFileSync, utimesSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { saveSeed } from '../../src/store/seedFiles';
import { folderWith } from '../support/folders';
import { PAYMENTS } from './samples';

const save = (root: string) =>
  saveSeed(root, { name: 'payments', draft: false, id: 'seed_a', text: PAYMENTS });

test('no other file than the seed ever appears among the seeds, so a kill can leave none', async () => {
  const root = folderWith({ '.ouroboros/seeds/other.yaml': '' });
  const appeared = new Set<string | null>();
  const watcher = watch(join(root, '.ouroboros/seeds'), (_, name) => appeared.add(name));
  onTestFinished(() => watcher.close());
  save(root);
  await expect.poll(() => [...appeared]).toEqual(['payments.yaml']);
  expect(readFileSync(join(root, '.ouroboros/tmp/.gitignore'), 'utf8')).toMatch(/^\*$/m);
});

test('what an earlier kill left behind is cleared away', () => {
  const leftover = '.ouroboros/seeds/.0123456789ab.tmp';
  const root = folderWith({ [leftover]: 'half', '.ouroboros/seeds/mine.tmp': '' });
  utimesSync(join(root, leftover), 0, 0);
  save(root);
  expect(readdirSync(join(root, '.ouroboros/seeds')).sort()).toEqual(['mine.tmp', 'payments.yaml']);
});
