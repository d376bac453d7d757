import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { findCodeServer } from '../../scripts/editor/findCodeServer.mjs';
import { findBrowser } from '../../scripts/editor/findProgram.mjs';
import { startCodeServer } from '../../scripts/editor/startCodeServer.mjs';
import { flagsToCarryOn } from '../cli/plainAnswer';
import { Editor } from '../editor/support/Editor';
import { answerUntil, choose, startInterview } from '../editor/support/interviewing';
import { Agent } from '../mcp/Agent';
import { folderWith } from '../support/folders';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ouroboros-install-')));
const [origin, clone] = [join(scratch, 'origin'), join(scratch, 'clone')];

/** Without what `npm run` adds, so that nothing is found in this checkout. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|NODE_PATH)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replace(/[^:;]*node_modules[\\/]\.bin[:;]/g, ''),
  npm_config_update_notifier: 'false',
  npm_config_audit: 'false',
};

function run(cwd: string, command: string, ...args: string[]) {
  const { status, stdout, stderr, error } = spawn.sync(command, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0)
    throw new Error(`${command} ${args.join(' ')} failed. ${error ?? ''}\n${stdout}\n${stderr}`);
  return { stdout, stderr };
}

// The repository holds the files as they are now, so that a change can be tried before it is committed.
beforeAll(() => {
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').stdout.split(
    '\0',
  );
  for (const file of files.filter(existsSync)) cpSync(file, join(origin, file));
  const identity = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  run(origin, 'git', 'init');
  run(origin, 'git', 'add', '.');
  run(origin, 'git', ...identity.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'Snapshot');
  run(scratch, 'git', 'clone', origin, clone);
  run(clone, 'npm', 'ci', '--include=dev');
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

function shop() {
  const root = folderWith();
  cpSync(join(clone, 'sample'), root, { recursive: true });
  return root;
}

/** Installs the package in an empty project, and holds one interview on the command line and one over MCP. */
async function checkInstallOf(source: string) {
  const project = folderWith({ 'package.json': '{"private": true}' });
  expect(run(project, 'npm', 'install', source).stderr).not.toContain('EBADENGINE');
  const installed = (path = '') =>
    readdirSync(join(project, 'node_modules', path)).filter((name) => name[0] !== '.');
  expect(installed()).toEqual(['ouroboros-interview']);
  expect(installed('ouroboros-interview')).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
  expect(installed('ouroboros-interview/dist')).toEqual(['cli.js', 'commands']);

  const [root, command] = [shop(), join(project, 'node_modules', '.bin', 'ouroboros-interview')];
  const cli = (...args: string[]) => {
    const { stdout, stderr } = run(root, command, ...args, '--json');
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  };
  expect(cli('--version')).toEqual({ version });
  expect(cli('--help').help).toContain('mcp');
  let view = cli('start', 'Add payments');
  for (let turns = 0; view.prompt && turns < 60; turns += 1)
    view = cli('reply', view.id, ...flagsToCarryOn(view.prompt, turns));
  expect(cli('check', view.seed).valid).toBe(true);

  const agent = await Agent.at(root, { launch: { command, args: ['mcp'] } });
  await agent.start('Export orders as CSV');
  expect(cli('check', (await agent.goOnUntil()).seed).valid).toBe(true);
}

test('the tarball from npm pack', async () => {
  const tarball = run(clone, 'npm', 'pack').stdout.trim().split('\n').at(-1)!;
  await checkInstallOf(join(clone, tarball));
});

test('a git URL', () => checkInstallOf(`git+${pathToFileURL(origin).href}`));

test('the VSIX', async ({ skip }) => {
  const [program, executablePath] = [findCodeServer(), findBrowser()];
  const lack = 'It needs code-server or micromamba, and Chromium or Chrome, on PATH.';
  if (!program || !executablePath) return process.env.CI ? expect.fail(lack) : skip(lack);

  run(clone, 'npm', 'run', 'package');
  const [root, vsix] = [shop(), join(clone, 'ouroboros-interview.vsix')];
  const { url, settingsFile, stop } = await startCodeServer({ program, folder: folderWith(), vsix });
  onTestFinished(stop);
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const editor = new Editor(await browser.newPage(), root, settingsFile);
  editor.page.setDefaultTimeout(60_000);
  await editor.page.goto(`${url}/?${new URLSearchParams({ folder: root })}`);
  await editor.ready();

  await startInterview(editor, 'Add payments');
  await answerUntil(editor, 'restate');
  await choose(editor, 'Yes, generate seed');
  const seeds = join(root, '.ouroboros', 'seeds');
  expect(readFileSync(join(seeds, readdirSync(seeds)[0]), 'utf8')).toContain('approved_by: person');
});
