import { LIMITS } from '../limits';
import { runGit } from './runGit';

/** Looking for new files is the slow part, and in these large folders a new file could give no fact. */
const BULKY = ['node_modules', '.venv', 'site-packages', 'vendor', 'third_party', 'fixtures', 'testdata'];

/**
 * Tracked files or new ones, without the ignored ones. A nested repository is one entry that ends in `/`.
 * Undefined where git is missing or the folder is no repository.
 */
export async function gitFiles(
  root: string,
  which: '--cached' | '--others',
  signal?: AbortSignal,
): Promise<string[] | undefined> {
  const paths: string[] = [];
  let unfinished = '';
  const onOutput = (chunk: string) => {
    const entries = (unfinished + chunk).split('\0');
    unfinished = entries.pop() ?? '';
    if (paths.length <= LIMITS.files) paths.push(...entries);
  };
  const args = ['ls-files', '-z', which, '--exclude-standard', ...BULKY.map((name) => `--exclude=${name}/`)];
  return (await runGit(root, args, { onOutput, signal })) ? paths : undefined;
}
