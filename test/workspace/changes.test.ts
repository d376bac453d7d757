import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import type { CodeChange } from '../../src/workspace/changes/CodeChange';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { commitAll, writeFiles } from '../evolution/support';
import { folderWith } from '../support/folders';

const SEED = '.ouroboros/seeds/a.yaml';
const day = (number: number) => `2026-01-0${number}T12:00:00Z`;

async function changeIn(root: string, seed = {}, exclude: string[] = []) {
  const origin = { path: SEED, writtenAt: undefined, beforeAnyCode: false, ...seed };
  return (await openWorkspace(root, { trusted: true, exclude }).changesSince(origin)) as CodeChange;
}

const namesIn = ({ files }: CodeChange) => files.map(({ file }) => file).sort();

/** One commit a day, each adding the files that it names. The last entry stays uncommitted. */
function history(...steps: string[]) {
  const root = folderWith();
  for (const [index, step] of steps.entries()) {
    const paths = step.split(' ').map((name) => (name === 'seed' ? SEED : `${name}.js`));
    writeFiles(root, Object.fromEntries(paths.map((path) => [path, `// ${path}\n`])));
    if (index < steps.length - 1) commitAll(root, day(index + 1));
  }
  return root;
}

test.each([
  { name: 'committed before its build', steps: ['old', 'seed', 'a', 'b'], seed: {}, built: ['a', 'b'] },
  { name: 'committed with its build', steps: ['old', 'seed a', 'b'], seed: {}, built: ['a', 'b'] },
  {
    name: 'committed after its build',
    steps: ['old', 'a', 'seed', 'b'],
    seed: { writtenAt: '2026-01-01T13:00:00Z' },
    built: ['a', 'b'],
  },
  {
    name: 'whose date is later than its commit',
    steps: ['old', 'seed a', 'b'],
    seed: { writtenAt: day(9) },
    built: ['a', 'b'],
  },
  {
    name: 'that is not committed',
    steps: ['old', 'a', 'seed b'],
    seed: { writtenAt: '2026-01-01T13:00:00Z' },
    built: ['a', 'b'],
  },
  { name: 'in the first commit of old code', steps: ['old seed', 'a'], seed: {}, built: ['a'] },
  {
    name: 'in the first commit of a new project',
    steps: ['seed a', 'b'],
    seed: { beforeAnyCode: true },
    built: ['a', 'b'],
  },
])('the change since a seed $name', async ({ steps, seed, built }) => {
  expect(namesIn(await changeIn(history(...steps), seed))).toEqual(built.map((name) => `${name}.js`));
});

test("a seed with no date and no commit counts from its file's time", async () => {
  const root = history('old', 'older', 'a', 'seed b');
  utimesSync(join(root, SEED), new Date(day(2)), new Date(day(2)));
  expect(namesIn(await changeIn(root))).toEqual(['a.js', 'b.js']);
});

test('a shallow clone that begins after the seed says so', async () => {
  const clone = folderWith();
  execFileSync('git', [
    'clone',
    '-q',
    '--depth=1',
    pathToFileURL(history('old', 'seed', 'a', 'b')).href,
    clone,
  ]);
  expect(await changeIn(clone)).toMatchObject({ files: [], doubts: [expect.stringContaining('shallow')] });
});

test('changed, moved and deleted files, in a project below the root of its repository', async () => {
  const long = Array.from({ length: 60 }, (_, at) => `line(${at + 1});`).join('\n');
  const repository = folderWith({
    [`app/${SEED}`]: '',
    'app/a.js': long,
    'app/was.js': `moved();\n${long}`,
    'app/gone.js': 'x',
    'other.js': '',
  });
  const base = commitAll(repository);
  const root = join(repository, 'app');
  renameSync(join(root, 'was.js'), join(root, 'is.js'));
  rmSync(join(root, 'gone.js'));
  commitAll(repository);
  writeFiles(repository, {
    'app/a.js': long.replace('line(30)', 'other(30)').replaceAll('\n', '\r\n'),
    'other.js': 'x',
  });

  const change = await changeIn(root);
  expect(change).toMatchObject({
    since: `commit ${base}`,
    files: [{ file: 'a.js' }, { file: 'gone.js', how: 'deleted' }],
  });
  expect(change.files[0].diff).toContain(' 29: line(29);\n-: line(30);\n+30: other(30);\n 31: line(31);');
  expect(change.files[0].diff).not.toContain('line(1);');
});

test('nothing ignored, excluded or secret is in it, old or new', async () => {
  const root = folderWith({
    [SEED]: '',
    '.gitignore': 'ignored/',
    '.env.example': 'KEY=canary',
    'db.js': 'const password = "canary-old";\n',
    'private/canary.js': 'a',
    'private/plan.js': `canary();\n${'shared();\n'.repeat(20)}`,
  });
  commitAll(root);
  rmSync(join(root, 'private'), { recursive: true });
  writeFiles(root, { 'plan.js': 'shared();\n'.repeat(20) });
  commitAll(root);
  writeFiles(root, {
    '.env': 'KEY=canary',
    '.env.example': 'KEY=canary\nMORE=canary',
    'db.js': 'const password = "canary-new";\n',
    'ignored/a.js': 'canary',
    'private/b.js': 'canary',
  });
  if (process.platform !== 'win32') symlinkSync('.env', join(root, 'link.js'));

  const { files } = await changeIn(root, {}, ['private/']);
  expect(files.map(({ file }) => file)).toEqual(expect.arrayContaining(['db.js', 'plan.js']));
  expect(JSON.stringify(files)).not.toContain('canary');
});

test('a folder that its repository ignores has no known change', async () => {
  const repository = folderWith({ '.gitignore': 'app/', [`app/${SEED}`]: '', 'app/a.js': '' });
  commitAll(repository);
  expect(await changeIn(join(repository, 'app'))).toEqual({
    unavailable: expect.stringContaining('does not track'),
  });
});
