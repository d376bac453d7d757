import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { folderWith } from '../support/folders';

const REFERENCE_VERSION = '0.59.9';
const OPENSPEC_VERSION = '1.13.2';
const CACHE = join(homedir(), '.cache', 'ouroboros-interview');
const QUIET = {
  DO_NOT_TRACK: '1',
  OPENSPEC_TELEMETRY: '0',
  NO_UPDATE_NOTIFIER: '1',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
};

function run(program: string, ...args: string[]) {
  const { status, error } = spawn.sync(program, args, {
    stdio: 'inherit',
    env: { ...process.env, ...QUIET },
  });
  if (error)
    throw new Error(`This suite needs ${program} on the PATH. Install it, and run the suite again.`, {
      cause: error,
    });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${status}.`);
}

/** An install that was interrupted leaves no mark, and is done again. */
function installed(name: string, install: (folder: string) => void) {
  const folder = join(CACHE, name);
  if (existsSync(join(folder, '.installed'))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  install(folder);
  writeFileSync(join(folder, '.installed'), '');
  return folder;
}

/** Neither tool gets to see the user's own home folder. */
function isolated() {
  const home = folderWith();
  return {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    PYTHONUTF8: '1',
    ...QUIET,
  };
}

/** What the reference makes of each text: the seed as it would save it, or its error. */
export function loadWithReference(texts: string[]): { seed?: any; saved?: string; error?: string }[] {
  const python = (folder: string) => join(folder, process.platform === 'win32' ? 'python.exe' : 'bin/python');
  const folder = installed(`reference-${REFERENCE_VERSION}`, (target) => {
    run(
      'micromamba',
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      target,
      '--channel',
      'conda-forge',
      'python=3.12',
      'pip',
    );
    run(python(target), '-m', 'pip', 'install', '--quiet', `ouroboros-ai==${REFERENCE_VERSION}`);
  });
  const options = {
    input: JSON.stringify(texts),
    env: isolated(),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  } as const;
  return JSON.parse(execFileSync(python(folder), ['test/reference/load_seeds.py'], options));
}

export function validateWithOpenSpec(root: string, change: string) {
  const folder = installed(`openspec-${OPENSPEC_VERSION}`, (target) =>
    run(
      'npm',
      'install',
      '--prefix',
      target,
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      `@fission-ai/openspec@${OPENSPEC_VERSION}`,
    ),
  );
  const args = ['validate', change, '--type', 'change', '--strict', '--no-interactive'];
  const { status, stdout, stderr } = spawn.sync(join(folder, 'node_modules', '.bin', 'openspec'), args, {
    cwd: root,
    env: isolated(),
    encoding: 'utf8',
  });
  return { passed: status === 0, output: stdout + stderr };
}
