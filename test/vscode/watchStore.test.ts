import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { watchStore } from '../../src/vscode/watchStore';
import { folderWith } from '../support/folders';

test('a log is noticed when its folders are new, when it grows, and when they are made again', async () => {
  const root = folderWith();
  const log = join(root, '.ouroboros', 'interviews', 'one.jsonl');
  const noticed = new Set<string>();
  onTestFinished(watchStore(root, (path) => noticed.add(path)).dispose);

  async function check(path: string, change: () => void) {
    noticed.clear();
    change();
    await expect.poll(() => [...noticed], { timeout: 30_000 }).toContain(path);
  }
  const create = () => {
    mkdirSync(dirname(log), { recursive: true });
    writeFileSync(log, 'first\n');
  };

  writeFileSync(join(root, 'unrelated.txt'), '');
  await check(log, create);
  expect(noticed).not.toContain(join(root, 'unrelated.txt'));
  await check(log, () => appendFileSync(log, 'second\n'));
  await check(join(root, '.ouroboros'), () => rmSync(join(root, '.ouroboros'), { recursive: true }));
  await check(log, create);
  await check(log, () => appendFileSync(log, 'second\n'));
});
