import { createHash } from 'node:crypto';
import { filesByKind } from '../files/fileKinds';
import type { Listing } from '../files/Listing';
import { isNeverListed } from '../files/roles';
import { runGit } from '../files/runGit';
import { isEnvTemplate, isSecretFile } from '../files/secrets';
import { TextFile } from '../files/TextFile';
import { ignoreRules } from '../files/walkFiles';
import { pace } from '../pace';
import type { WorkspaceOptions } from '../port';
import type { ChangedFile, CodeChange, NoCodeChange, SeedOrigin } from './CodeChange';
import { diffOf } from './diffOf';
import { type Git, startingPoint } from './startingPoint';

const MOST_FILES = 300;
const MOST_LINES_OF_A_FILE = 1500;

const UNTRUSTED =
  'Git is not run in an untrusted workspace. To allow it, run "Workspaces: Manage Workspace Trust".';
const NO_GIT =
  'Git is not installed, or does not track this folder, so the change cannot be told from the rest.';
const GIT_FAILED = 'Git could not list the change. See what "git status" says.';

interface Place {
  root: string;
  listing: Listing;
  options: WorkspaceOptions;
}

/** Git only names the files. What they hold today comes from the listing, so all its rules apply. */
export async function changesSince(
  { root, listing, options }: Place,
  seed: SeedOrigin,
  signal: AbortSignal | undefined,
): Promise<CodeChange | NoCodeChange> {
  if (!options.trusted) return { unavailable: UNTRUSTED };
  const git = gitIn(root, signal);
  const isRepository = (await git('rev-parse', '--git-dir')) !== undefined;
  if (!isRepository || (await git('check-ignore', '--quiet', '.')) !== undefined)
    return { unavailable: NO_GIT };
  const { base, doubts } = await startingPoint(git, root, seed);
  const changed = await changedPaths(git, base);
  if (!changed) return { unavailable: GIT_FAILED };

  const pause = pace(signal);
  const { source, other, test, aside } = await filesByKind(listing, pause);
  const paths = [...source, ...other, ...test, ...aside].filter((path) => changed.formerly.has(path));
  const mayBeShown = showableBy(options);
  const [files, leftOut] = [[] as ChangedFile[], paths.slice(MOST_FILES)];
  const fingerprint = createHash('sha256');

  for (const file of paths.slice(0, MOST_FILES)) {
    await pause();
    const after = await listing.read(file);
    if (!after) {
      leftOut.push(file);
      continue;
    }
    const oldPath = changed.formerly.get(file);
    // Of a template for `.env` only the names are ever read.
    const isComparable = oldPath !== undefined && mayBeShown(oldPath) && !isEnvTemplate(oldPath);
    const oldText = isComparable ? await git('cat-file', 'blob', `${base ?? ''}:./${oldPath}`) : undefined;
    const lines = diffOf(oldText === undefined ? undefined : new TextFile(file, oldText), after);
    if (lines.length === 0) continue;
    if (lines.length > MOST_LINES_OF_A_FILE) leftOut.push(file);
    const diff = lines.slice(0, MOST_LINES_OF_A_FILE).join('\n');
    files.push({ file, how: oldPath === undefined ? 'added' : 'changed', diff });
    fingerprint.update(JSON.stringify([file, after.text]));
  }
  for (const file of changed.deleted.filter(mayBeShown).slice(0, MOST_FILES)) {
    files.push({ file, how: 'deleted', diff: '' });
    fingerprint.update(file);
  }
  const since = base === undefined ? 'the project began' : `commit ${base.slice(0, 7)}`;
  return { since, files, leftOut, doubts, fingerprint: fingerprint.digest('hex').slice(0, 12) };
}

function gitIn(root: string, signal: AbortSignal | undefined): Git {
  return async (...args) => {
    let output = '';
    const succeeded = await runGit(root, args, { signal, onOutput: (text) => (output += text) });
    signal?.throwIfAborted();
    return succeeded ? output : undefined;
  };
}

/** `formerly` has each file that differs, with the path that it had then. A new file had none. */
async function changedPaths(git: Git, base: string | undefined) {
  const comparison = [
    'diff',
    '--name-status',
    '--find-renames',
    '--relative',
    '--no-ext-diff',
    '--no-textconv',
    '-z',
  ];
  const fresh = await git('ls-files', '-z', '--others', '--exclude-standard', ...(base ? [] : ['--cached']));
  const tracked = base ? await git(...comparison, base, '--') : '';
  if (fresh === undefined || tracked === undefined) return undefined;

  const formerly = new Map<string, string | undefined>(fresh.split('\0').map((path) => [path, undefined]));
  const deleted: string[] = [];
  const fields = tracked.split('\0').values();
  const next = () => fields.next().value ?? '';
  for (let status = next(); status !== ''; status = next()) {
    const path = next();
    if (status === 'D') deleted.push(path);
    else formerly.set(status.startsWith('R') ? next() : path, status === 'A' ? undefined : path);
  }
  return { formerly, deleted };
}

/** A path that is gone is in no listing, so the listing's rules are applied to it here. */
function showableBy({ exclude = [] }: WorkspaceOptions): (path: string) => boolean {
  const excluded = ignoreRules(exclude);
  return (path) =>
    !isSecretFile(path) &&
    !excluded.ignores(path) &&
    !path.split('/').some((name) => isNeverListed(name) || name === '.ouroboros');
}
