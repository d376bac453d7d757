import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EXPIRY_PROJECT, PAYMENTS, PAYMENTS_PROJECT, seedText } from '../seed/samples';
import { CLI } from '../support/cli';
import { folderWith } from '../support/folders';

const SEED = '.ouroboros/seeds/payments.yaml';

function project(files = {}) {
  const root = folderWith({ ...PAYMENTS_PROJECT, ...files });
  const text = (...args: string[]) =>
    spawnSync(process.execPath, ['dist/cli.js', ...args, '--dir', root], { encoding: 'utf8' });
  const json = (...args: string[]) => {
    const { status, stdout } = text(...args, '--json');
    return { exit: status, ...JSON.parse(stdout) };
  };
  return { root, text, json, read: (path: string) => readFileSync(join(root, path), 'utf8') };
}

const withCommand = (command: string, more = '') => ({
  [SEED]: seedText(
    `acceptance_criteria:\n  - description: It works\n    verify_command: ${command}\n${more}`,
  ),
});

describe('check', () => {
  test.each([
    ['UTF-8', PAYMENTS],
    ['UTF-16 with CRLF', Buffer.from(`\ufeff${PAYMENTS.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ])('passes a sound seed in %s', (_, content) => {
    const result = project({ [SEED]: content }).json('check', SEED);
    expect(result).toMatchObject({
      exit: 0,
      valid: true,
      goal: 'Let customers pay for an order by card',
      diagnostics: [],
    });
    expect(result.criteria[1]).toEqual({
      description: 'A declined charge leaves the order unpaid',
      key: expect.stringMatching(/^ac_\w{16}$/),
    });
  });

  test.each([
    [{ [SEED]: PAYMENTS.replaceAll('marked paid', 'quickly marked paid') }, 0, 'warning', 'vague', 20],
    [{ 'src/orders.js': '' }, 0, 'warning', 'stale', 12],
    [{ [SEED]: PAYMENTS.replace('"1.0.0"', '1.0') }, 1, 'error', 'yaml-1.1', 39],
    [{ [SEED]: '#'.repeat(5_000_000) }, 1, 'error', 'too-large', 1],
  ])('case %#', (files, exit, severity, code, line) => {
    const { json, text } = project(files);
    expect(json('check', SEED)).toMatchObject({
      exit,
      valid: exit === 0,
      diagnostics: [{ severity, code, line }],
    });
    expect(text('check', SEED).stdout).toContain(`${SEED}:${line}: ${severity}: `);
  });

  test.each([
    ['gone.yaml', 'no-such-file'],
    ['src', 'not-a-file'],
    ['latin.yaml', 'not-utf-8'],
  ])('refuses %s', (file, code) => {
    expect(
      project({ 'latin.yaml': Buffer.from(seedText('constraints: [Café]'), 'latin1') }).json('check', file),
    ).toMatchObject({ exit: 1, error: { code } });
  });
});

test('diff names the changes, and the line of an error', () => {
  const { json } = project({
    'new.yaml': PAYMENTS.replace('payment.amount', 'payment.total'),
    'bad.yaml': seedText('constraints: [no]'),
  });
  expect(json('diff', SEED, 'new.yaml')).toMatchObject({
    exit: 0,
    similarity: 0,
    added: ['payment.total'],
    removed: ['payment.amount'],
    modified: [],
  });
  expect(json('diff', SEED, 'bad.yaml')).toMatchObject({
    exit: 1,
    error: { message: expect.stringContaining('bad.yaml, line 1') },
  });
});

describe('verify', () => {
  test('reports each criterion, and fails when one does', () => {
    const { json, text } = project();
    const result = json('verify', SEED, '--yes');
    expect(result).toMatchObject({ exit: 1, passed: 1, failed: 1, unverified: 1 });
    expect(result.results.map(({ status, warning }) => warning ?? status)).toEqual([
      'passed',
      'failed',
      'unverified',
    ]);
    expect(text('verify', SEED, '--yes').stderr).toContain(
      '$ node checks/declined.js\nexpected unpaid, got paid',
    );
  });

  test('runs nothing without consent, and shows what it would run with nothing hidden', () => {
    const { json, root } = project(withCommand('"echo ran > ran.txt \\e[2K\\u202e"'));
    const { exit, error } = json('verify', SEED);
    expect([exit, error.code]).toEqual([1, 'not-confirmed']);
    expect(error.message).toContain('$ echo ran > ran.txt \\u{1b}[2K\\u{202e}');
    expect(existsSync(join(root, 'ran.txt'))).toBe(false);
  });

  test('a criterion for a person does not fail the run, and a command that hangs does', () => {
    expect(
      project(withCommand('node checks/paid.js', '  - Looks right')).json('verify', SEED, '--yes'),
    ).toMatchObject({ exit: 0, unverified: 1 });
    const hanging = project({ ...withCommand('node hang.js'), 'hang.js': 'setInterval(() => {}, 99)' });
    expect(hanging.json('verify', SEED, '--yes', '--timeout', '0.3')).toMatchObject({
      exit: 1,
      failed: 0,
      unverified: 1,
    });
    expect(hanging.json('verify', SEED, '--yes', '--timeout', 'soon').exit).toBe(2);
  });

  test('warns of a command that passes before anything is built', () => {
    const { json } = project({ [SEED]: PAYMENTS.replace('2026-01-02', '2999-01-02') });
    expect(json('verify', SEED, '--yes').results[0].warning).toContain('no code has changed');
  });
});

describe('export', () => {
  test.each([
    ['spec-kit', ['specs/008-payments/spec.md', '.specify/feature.json']],
    ['kiro', ['.kiro/specs/payments/requirements.md', '.kiro/specs/payments/tasks.md']],
    [
      'openspec',
      [
        'openspec/changes/payments/proposal.md',
        'openspec/changes/payments/specs/payments/spec.md',
        'openspec/changes/payments/tasks.md',
      ],
    ],
  ])('writes where %s looks', (format, files) => {
    const { json, read } = project({ 'specs/007-older/spec.md': '' });
    expect(json('export', SEED, '--to', format)).toMatchObject({ exit: 0, files });
    expect(files.map(read).join()).toContain('A declined charge');
    if (format === 'spec-kit')
      expect(JSON.parse(read(files[1]))).toEqual({ feature_directory: 'specs/008-payments' });
  });

  test('prints a brief, or writes it where it is told', () => {
    const { text, read } = project();
    text('export', SEED, '--to', 'markdown', '--out', 'docs/brief.md');
    expect(read('docs/brief.md')).toMatch(/^# Card Payments/);
    expect(text('export', SEED, '--to', 'markdown').stdout).toBe(read('docs/brief.md'));
    expect(text('export', SEED, '--to', 'markdown', '--out', 'docs').stderr).toContain('docs is a folder');
  });

  test('replaces nothing unless forced, and then writes all', () => {
    const mine = 'openspec/changes/payments/specs/payments/spec.md';
    const { json, read, root } = project({ [mine]: 'mine', '.specify/feature.json': 'mine' });
    expect(json('export', SEED, '--to', 'openspec')).toMatchObject({ exit: 1, error: { code: 'exists' } });
    expect([read(mine), existsSync(join(root, 'openspec/changes/payments/proposal.md'))]).toEqual([
      'mine',
      false,
    ]);
    expect(json('export', SEED, '--to', 'openspec', '--force').exit).toBe(0);
    expect(read(mine)).toContain('SHALL');
    expect(json('export', SEED, '--to', 'spec-kit').note).toContain('specs/001-payments');
    expect(read('.specify/feature.json')).toBe('mine');
  });

  const NEXT = '.ouroboros/seeds/payments-g2.yaml';
  const nextGeneration = PAYMENTS.replaceAll('never stored', 'never logged').replace(
    'seed_id: seed_0123456789ab',
    'seed_id: seed_ba9876543210\n  parent_seed_id: seed_0123456789ab',
  );

  test.each(['spec-kit', 'kiro'])('to %s again updates the feature from its current version', (format) => {
    const { json, read, root } = project();
    const { files } = json('export', SEED, '--to', format);
    const isKiro = format === 'kiro';
    if (isKiro) writeFileSync(join(root, files[1]), read(files[1]).replace('[ ]', '[x]'));
    writeFileSync(join(root, NEXT), nextGeneration);
    expect(json('export', NEXT, '--to', format).error.code).toBe('exists');
    expect(json('export', SEED, '--to', format, '--force').note).toMatch(/payments-g2.yaml was used.$/);
    expect(read(files[0])).toContain('never logged');
    expect(readdirSync(join(root, files[0], '../..'))).toHaveLength(1);
    if (isKiro) expect(read(files[1])).toMatch(/\[x] 1\..*\n- \[ ] 2\./);
  });

  test('hands on no earlier version while the next is in a merge conflict', () => {
    const { json } = project({ [NEXT]: `<<<<<<< HEAD\n${nextGeneration}=======\n>>>>>>> main\n` });
    expect(json('export', SEED, '--to', 'markdown').error).toMatchObject({
      code: 'merge-conflict',
      message: expect.stringContaining('payments-g2.yaml, line 1'),
    });
  });

  test('follows no link out of the workspace', () => {
    const [{ json, root }, elsewhere] = [project(), folderWith()];
    symlinkSync(elsewhere, join(root, '.kiro'), 'junction');
    expect(json('export', SEED, '--to', 'kiro').error.code).toBe('outside-workspace');
    expect(readdirSync(elsewhere)).toEqual([]);
  });

  test('lists the formats when given another', () => {
    expect(project().json('export', SEED, '--to', 'pdf')).toMatchObject({
      exit: 2,
      error: { message: expect.stringContaining('kiro') },
    });
  });
});

test.each([
  ['markdown', 'brief.md', ['--out', 'brief.md']],
  ['spec-kit', 'specs/001-expiry/spec.md', []],
  ['kiro', '.kiro/specs/expiry/requirements.md', []],
  ['openspec', 'openspec/changes/expiry/proposal.md', []],
])('an export to %s marks a stale fact, and cites moved code where it is now', (format, file, flags) => {
  const moved = `\n\n${EXPIRY_PROJECT['api/client.go']}`;
  const { text, read } = project({ ...EXPIRY_PROJECT, 'auth.go': 'package main', 'api/client.go': moved });
  text('export', '.ouroboros/seeds/expiry.yaml', '--to', format, ...flags);
  expect(read(file)).toContain('- **Stale:** Last use is stamped only on requests.');
  expect(read(file)).toContain('- Deleting a client also closes its streams. (`api/client.go:5`)');
});

test.each([
  ['further down', 'shop/src', `../${SEED}`],
  ['further up', '.', `shop/${SEED}`],
])("typed %s, verify runs in the seed's own project", (_, folder, seed) => {
  const root = folderWith({
    [`shop/${SEED}`]: withCommand('node src/check.js')[SEED],
    'shop/src/check.js': '',
  });
  const { status } = spawnSync(process.execPath, [CLI, 'verify', seed, '--yes'], { cwd: join(root, folder) });
  expect([status, existsSync(join(root, 'shop/.ouroboros/results'))]).toEqual([0, true]);
});
