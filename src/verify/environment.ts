import { existsSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import which from 'which';
import { isInside } from '../store/files';
import type { Call } from './runners/calls';

export const VENV_NAMES = ['.venv', 'venv'];

export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** Variables for a command that starts these runners. */
export function runnerEnvironment(calls: readonly Call[], root: string): NodeJS.ProcessEnv {
  const [first] = calls;
  if (!first) return {};
  // An editor is seldom started from a shell in which the project's Python is active.
  const venv = foldersUpFrom(first.cwd)
    .filter((folder) => isInside(root, folder))
    .flatMap((folder) => VENV_NAMES.map((name) => join(folder, name)))
    .find((folder) => existsSync(join(folder, 'pyvenv.cfg')));
  const path = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const programs = process.platform === 'win32' ? 'Scripts' : 'bin';
  return {
    // With no terminal to ask in, npx would download a runner that the project lacks.
    npm_config_yes: 'false',
    ...(venv &&
      !process.env['VIRTUAL_ENV'] && {
        VIRTUAL_ENV: venv,
        [path]: [join(venv, programs), process.env[path]].join(delimiter),
      }),
  };
}

/** Says so when a command needs a runner from the project's npm packages, and it is not there. */
export function whyNotInstalled(command: string, calls: readonly Call[], root: string): string | undefined {
  // Such a command may fetch or install the runner itself.
  if (/\s(-y|--yes|dlx|install|ci|i)\s|\bbunx\s/.test(command)) return undefined;
  const missing = calls.find(
    ({ runner, program, cwd }) =>
      runner.isPackage &&
      /^[\w-]+$/.test(program) &&
      !which.sync(program, { nothrow: true }) &&
      !foldersUpFrom(cwd).some((folder) =>
        [`node_modules/.bin/${program}`, '.pnp.cjs'].some((path) => existsSync(join(folder, path))),
      ),
  );
  if (!missing) return undefined;
  const LOCKS = { pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock' };
  const [manager = 'npm'] =
    Object.entries(LOCKS).find(([, lock]) => [missing.cwd, root].some((at) => existsSync(join(at, lock)))) ??
    [];
  const folder = relative(root, missing.cwd);
  return `${missing.runner.label} is not installed. Install the project's packages with "${manager} install"${folder ? ` in ${folder}` : ''}.`;
}
