import { execFile } from 'node:child_process';
import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { childEnvironment } from '../../processes/childEnvironment';
import { codeOf, Problem } from '../../text/problem';

/** A git hook sets these, and they would point every git that we start at the user's repository. */
export const WITHOUT_HOOK_VARIABLES = {
  GIT_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_WORK_TREE: undefined,
};

const SETTINGS = ['core.fsmonitor=', 'core.splitIndex=false', 'core.sparseCheckout=false'];

/** Runs git. Use only commands that write nothing to the repository. */
export async function git(folder: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const { stdout } = await promisify(execFile)(
    'git',
    [...SETTINGS.flatMap((setting) => ['-c', setting]), '-C', folder, ...args],
    {
      // Windows looks for a program in the current folder first, so that must not be the workspace.
      cwd: dirname(process.execPath),
      env: { ...childEnvironment(), ...WITHOUT_HOOK_VARIABLES, GIT_OPTIONAL_LOCKS: '0', ...env },
      maxBuffer: 2 ** 29,
      windowsHide: true,
    },
  );
  return stdout;
}

export async function gitPaths(folder: string, [command = '', ...args]: string[]): Promise<string[]> {
  return (await git(folder, [command, '-z', ...args])).split('\0').filter((path) => path !== '');
}

/** A commit from before the change. */
export interface Base {
  /** As the user named it. */
  name: string;
  commit: string;
  /** The top folder of the repository, which may be above the project's. */
  repository: string;
}

/** Throws a Problem unless `name` is a commit of the repository that the project is in. */
export async function findBase(root: string, name: string): Promise<Base> {
  const repository = await repositoryOf(root);
  const commit = await git(root, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${name}^{commit}`,
  ]).catch(() => {
    throw new Problem(
      'no-such-base',
      `This repository has no commit "${name}". Name a branch, tag or commit from before the change. A shallow clone may have to fetch it first.`,
    );
  });
  return { name, commit: commit.trim(), repository };
}

export async function repositoryOf(root: string): Promise<string> {
  const top = await git(root, ['rev-parse', '--show-toplevel']).catch((error: unknown) => {
    throw new Problem(
      'no-repository',
      codeOf(error) === 'ENOENT'
        ? 'The earlier code comes from git, which is not on the PATH. Install it, or verify without a base.'
        : `The earlier code comes from git, and git finds no repository that it may read at ${root}. Verify without a base, or commit the code before you change it.`,
    );
  });
  return realpath(top.trimEnd());
}
