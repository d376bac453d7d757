import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { Scan } from '../../src/workspace/survey';
import { folderWith } from '../support/folders';
import { PROJECTS } from './projects';
import { expectTrueCitations, git, json, scanned } from './scanned';

const GO = { 'go.mod': 'module a\ngo 1.22\n' };
const values = (scan) => scan.facts.map(({ value }) => value);
const onWindows = process.platform === 'win32';

test.for(
  [
    ['package.json', '{\n  "a": 1\n  "b": 2\n}', 3, 'not valid JSON'],
    ['package.json', '{\n<<<<<<< HEAD\n}', 2, 'not valid JSON'],
    ['Cargo.toml', '[package]\nname = \n', 2, 'not valid TOML'],
    ['pom.xml', '\n<project>\n<a></b>\n</project>', 3, 'not valid XML'],
    ['pubspec.yaml', 'name: a\nb: c: d\n', 2, 'not valid YAML'],
    ['package.json', '['.repeat(50_000), 1, 'nested more than 64'],
    ['pubspec.yaml', '['.repeat(50_000), 1, 'nested more than 64'],
    ['Cargo.toml', `a = 1\nb = ${'['.repeat(50_000)}`, 2, 'nested more than 64'],
    ['Cargo.toml', `a = 1\n${'b.'.repeat(50_000)}c = 1`, 2, 'too long'],
    ['pom.xml', '<a>'.repeat(50_000), 1, 'nested more than 64'],
    ['pubspec.yaml', '# padding\n'.repeat(7_000), 1, 'larger than 64 KB'],
    ['Gemfile', '#'.repeat(600_000), undefined, 'larger than 512 KB'],
    ['Gemfile', Buffer.from([1, 2, 0, 0, 3]), undefined, 'not text'],
  ].map(([file, content, line, cause]) => ({ file, content, line, cause })),
)('$file that is $cause gives a notice, and the scan goes on', async ({ file, content, line, cause }) => {
  const scan = await scanned(folderWith({ ...GO, [file]: content }));
  expect(scan.notices).toEqual([{ file, line, message: expect.stringContaining(cause) }]);
  expect(values(scan)).toContain('go');
});

test.for([
  [
    'build.gradle',
    'plugins {\n}\ndependencies {\n  implementation("a:b")\n',
    3,
    '"{", which is never closed',
  ],
  ['build.gradle.kts', 'dependencies {\n  implementation("a:b"\n}\n', 2, '"(", which is never closed'],
  ['Gemfile', 'gem "rails"\ngroup :test do\n  gem "rspec"\n', 2, '"do", which is never closed'],
  ['Gemfile', 'gem "rails"\nend\n', 2, '"end", which closes nothing'],
  ['Gemfile', 'gem "rails"\ngem "pg\n', 2, 'quote that is never closed'],
  ['CMakeLists.txt', 'project(a CXX)\nfind_package(GTest\nadd_library(a a.cpp)\n', 2, 'never closed'],
  ['go.mod', 'module a\n<<<<<<< HEAD\ngo 1.21\n=======\ngo 1.22\n>>>>>>> b\n', 2, 'merge conflict'],
] as const)('a broken %s gives a notice, and no exact fact (%#)', async ([file, text, line, cause]) => {
  const { facts, notices } = await scanned(folderWith({ [file]: text }));
  expect(notices).toEqual([{ file, line, message: expect.stringContaining(cause) }]);
  expect([...new Set(facts.map(({ confidence }) => confidence))]).toEqual(['inferred']);
});

test.for([
  ['build.gradle', `// it's (\nx = "\${y.replace('"', '')} {"\nz = a =~ /it's \\(/\nw = '''\n{ it's\n'''\n`],
  [
    'Gemfile',
    `gem "a" if b # do\nc = if d then 1 else 2 end\ne(end: :do)\nf = <<~TEXT\n  it's the end\nTEXT\n`,
  ],
  ['CMakeLists.txt', `# 1)\nmessage("a\n(" \\" [=[ ) ]] ]=] it's)\n#[[\n(\n]]\n`],
])('brackets and quotes in the strings and comments of %s are no fault', async ([file, text]) => {
  expect((await scanned(folderWith({ [file]: text }))).notices).toEqual([]);
});

test('a minified manifest is quoted at the dependency', async () => {
  const manifest = JSON.stringify({ description: 'long '.repeat(200), dependencies: { koa: '2' } });
  const { facts } = await scanned(folderWith({ 'package.json': manifest }));
  expect(facts.find(({ value }) => value === 'koa').quote).toMatch(/^"koa"/);
});

test.for([true, false])('odd names, links and depth (trusted: %s)', async (trusted) => {
  const odd = onWindows ? '-a b [é] 日本' : '-a "b"\n[é] 日本\\';
  const root = folderWith({ [`${odd}/go.mod`]: GO['go.mod'], [`${'a/'.repeat(45)}Gemfile`]: '' });
  symlinkSync(root, join(root, 'loop'), 'junction');
  git(root, 'init');
  const scan = await scanned(root, { trusted });
  expect(scan.facts[0].file).toBe(`${odd}/go.mod`);
  expect(scan.notices).toMatchObject([{ message: expect.stringContaining('more than 40 folders deep') }]);
});

test.skipIf(onWindows || process.getuid?.() === 0)('an unreadable file gives a notice', async () => {
  const root = folderWith({ ...GO, Gemfile: '' });
  chmodSync(join(root, 'Gemfile'), 0);
  expect((await scanned(root)).notices).toMatchObject([{ file: 'Gemfile' }]);
});

test.for([true, false])('worktrees, submodules and deleted files (trusted: %s)', async (trusted) => {
  const [library, main] = [
    folderWith({ Gemfile: 'gem "rails"\n' }),
    folderWith({ 'package.json': json({}), 'yarn.lock': '' }),
  ];
  for (const root of [library, main])
    for (const step of ['init', 'add .', 'commit -m first']) git(root, ...step.split(' '));
  const tree = join(folderWith(), 'tree');
  git(main, 'worktree', 'add', tree);
  expect(await scanned(tree, { trusted })).toMatchObject({ projectType: 'brownfield' });
  expect(values(await scanned(tree, { trusted }))).toContain('yarn');

  git(main, 'submodule', 'add', library, 'engine');
  rmSync(join(main, 'yarn.lock'));
  const scan = await scanned(main, { trusted });
  expect(scan.facts.find(({ value }) => value === 'rails')).toMatchObject({
    confidence: 'inferred',
    package: 'engine',
  });
  expect(values(scan)).not.toContain('yarn');
});

test('a folder that an outer repository ignores is still scanned', async () => {
  const root = folderWith({ '.gitignore': 'scratch/\n', 'scratch/go.mod': GO['go.mod'] });
  git(root, 'init');
  expect(values(await scanned(join(root, 'scratch'), { trusted: true }))).toContain('go');
});

test.for([true, false])('a scan shows progress and can be cancelled (trusted: %s)', async (trusted) => {
  const workspace = openWorkspace(folderWith(GO), { trusted });
  for (const step of ['Listing', 'Reading the manifests', 'Reading the code']) {
    const controller = new AbortController();
    const onProgress = (message) => message.startsWith(step) && controller.abort();
    await expect(workspace.scan({ signal: controller.signal, onProgress })).rejects.toMatchObject({
      name: 'AbortError',
    });
  }
});

const SAMPLES = [
  ...Object.values(PROJECTS).map(({ files }) => files),
  {
    '.gitignore': 'a/**/[b-c]*\n!x\n',
    'AGENTS.md': '# Rules\n- Orders must be [kept](a).\n',
    '.ouroboros/seeds/a.yaml': 'constraints:\n  - Orders stay\n',
    'order.ts': 'class Order {\n  id: string;\n}\n',
  },
];
const JUNK = [
  ...'{}[]()<>"\'`#\\/*=:,&!|-. \t\n',
  '"""',
  '/*',
  '<!--',
  '__proto__',
  'constructor',
  '${',
  '[z-a]',
  '\u2028',
  '\ud83d',
  '😀',
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.nat(12),
  junk: fc.constantFrom(...JUNK),
  times: fc.constantFrom(0, 1, 1, 2, 390, 20_000),
});
const damage = (text, { at, cut, junk, times }) => {
  const start = at % (text.length + 1);
  return text.slice(0, start) + junk.repeat(times) + text.slice(start + cut);
};

test('no damage to a file makes a reader crash, hang or cite falsely', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (files, edits) => {
        const root = folderWith(
          Object.fromEntries(Object.entries(files).map(([path, text]) => [path, edits.reduce(damage, text)])),
        );
        const workspace = openWorkspace(root, { trusted: false });
        const { facts } = Scan.parse(await workspace.scan());
        expectTrueCitations(root, [
          ...facts,
          ...(await workspace.findRelevant('orders')),
          ...(await workspace.findRules('orders')),
        ]);
      },
    ),
    { seed: 4, numRuns: 150 },
  );
});
