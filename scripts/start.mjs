// Opens the extension on a temporary copy of the sample project: in the user's own editor,
// else in code-server, else as an interview in the terminal.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findCodeServer } from './editor/findCodeServer.mjs';
import { findProgram } from './editor/findProgram.mjs';
import { build, installDependencies, packageExtension, PROJECT, SAMPLE } from './editor/project.mjs';
import { startCodeServer } from './editor/startCodeServer.mjs';

const EDITORS = ['code', 'code-insiders', 'codium', 'cursor', 'windsurf'];
const MAC_EDITOR = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin';
const FIRST_STEP = 'Press F1, run "Ouroboros: Interview", and type "Add payments".';

installDependencies();
const scratch = mkdtempSync(join(tmpdir(), 'ouroboros-'));
const shop = join(scratch, 'corner-shop');
cpSync(SAMPLE, shop, { recursive: true });

if (!(await openInOwnEditor()) && !(await serveInBrowser())) interviewInTerminal();

async function openInOwnEditor() {
  const hasScreen = process.platform !== 'linux' || process.env['DISPLAY'] || process.env['WAYLAND_DISPLAY'];
  const editor = hasScreen && findProgram(EDITORS, [MAC_EDITOR]);
  if (!editor) return false;
  build();
  // It runs the editor's batch file safely on Windows.
  const { default: spawn } = await import('cross-spawn');
  const flags = ['--new-window', `--extensionDevelopmentPath=${PROJECT}`];
  if (spawn.sync(editor, [...flags, shop], { stdio: 'inherit' }).status !== 0) return false;
  console.log(`Opened ${shop} in a new window. Nothing was installed in your editor.\n${FIRST_STEP}`);
  return true;
}

async function serveInBrowser() {
  const program = findCodeServer();
  if (!program) return false;
  const folder = join(scratch, 'editor');
  const vsix = join(scratch, 'ouroboros-interview.vsix');
  await packageExtension(vsix);
  const password = randomBytes(12).toString('hex');
  const settings = { 'workbench.startupEditor': 'readme' };
  const server = await startCodeServer({ program, folder, vsix, password, settings });
  console.log(`
Open      ${server.url}/?folder=${encodeURIComponent(shop)}
Password  ${password}

${FIRST_STEP}
Ctrl+C stops the editor. Your seeds stay in ${shop}.`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void server.stop());
  await server.exited;
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return true;
}

function interviewInTerminal() {
  build();
  console.log(`Found no VS Code, code-server or micromamba, so the interview runs here, on ${shop}.\n`);
  const cli = join(PROJECT, 'dist', 'cli.js');
  const { status } = spawnSync(process.execPath, [cli, 'interview'], { cwd: shop, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
