import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import which from 'which';

/** What the matrix installs. Delete the folder to start afresh. */
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ouroboros-interview', 'runners');

export const QUIET = {
  DO_NOT_TRACK: '1',
  npm_config_update_notifier: 'false',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
  GOTOOLCHAIN: 'local',
};

const run = (program: string, args: string[], cwd = CACHE) =>
  execFileSync(program, args, { cwd, stdio: 'inherit', env: { ...process.env, ...QUIET } });

/** Runs `install` in a folder of the cache, unless it has run there to its end before. */
function cached(name: string, install: (folder: string) => void): string {
  const folder = join(CACHE, name);
  if (existsSync(`${folder}.done`)) return folder;
  mkdirSync(CACHE, { recursive: true });
  install(folder);
  writeFileSync(`${folder}.done`, '');
  return folder;
}

const addToPath = (folder: string) => (process.env.PATH = `${folder}${delimiter}${process.env.PATH}`);

/** A `node_modules` with Vitest, Jest and Mocha. */
export function nodeModules(): string {
  const folder = cached('node', (cwd) => {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
    run('npm', ['install', '--no-audit', '--no-fund', 'vitest@4', 'jest@30', 'mocha@12'], cwd);
  });
  return join(folder, 'node_modules');
}

/** Puts a Python that has pytest and setuptools on the PATH. */
export function python(): void {
  toolchain('python3', 'python');
  const folder = cached('venv', (venv) => {
    run('python3', ['-m', 'venv', venv]);
    run(join(venv, 'bin', 'pip'), ['install', '-q', '--upgrade', 'pytest', 'setuptools']);
  });
  addToPath(join(folder, 'bin'));
}

/** Uses the machine's own program, or else installs conda-forge's. */
export function toolchain(program: string, ...packages: string[]): void {
  if (which.sync(program, { nothrow: true })) return;
  if (!which.sync('micromamba', { nothrow: true })) {
    throw new Error(`The matrix needs ${program}. Install it, or install micromamba and run this again.`);
  }
  const folder = cached(program, (prefix) =>
    run('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]),
  );
  addToPath(join(folder, 'bin'));
}
