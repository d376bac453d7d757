import type { Listing } from '../files/Listing';
import { runGit } from '../files/runGit';
import { LIMITS } from '../limits';
import { forEachPaced, type Pause } from '../pace';
import { type Counts, type TermCounter, worthOfTerms } from './TermCounter';

interface Commit {
  subject: string;
  files: string[];
}

/** What earlier commits say about one file. */
export interface Past {
  /** How often lately it was part of a change to several source files, whatever that was about. */
  activity: number;
  /** The commits that changed it, counted by the terms in their subjects. */
  commits: Counts;
}

/** A larger commit is a reformatting or a move, and ties no files together. */
const MOST_FILES = 40;
/** A commit this far back counts half as much as the latest. */
const HALF_LIFE = 300;
const FEATURE_FILES = 3;

const histories = new WeakMap<Listing, Promise<Commit[]>>();

/** The latest commits, newest first. None in an untrusted workspace, and fewer where git is slow. */
export function historyOf(listing: Listing): Promise<Commit[]> {
  const history = histories.get(listing) ?? (listing.trusted ? readHistory(listing) : Promise.resolve([]));
  histories.set(listing, history);
  return history;
}

async function readHistory(listing: Listing): Promise<Commit[]> {
  const commits: Commit[] = [];
  let unfinished = '';
  const onOutput = (chunk: string) => {
    const entries = (unfinished + chunk).split('\0');
    unfinished = entries.pop() ?? '';
    for (const entry of entries) {
      // No path begins with a slash.
      if (entry.startsWith('/')) commits.push({ subject: entry.slice(1, LIMITS.lineLength), files: [] });
      else commits.at(-1)?.files.push(entry.replace(/^\n/, ''));
    }
  };
  const which = ['-n', `${LIMITS.commits}`, '--no-merges', 'HEAD', '--'];
  const shape = [
    '-z',
    '--format=/%s',
    '--name-only',
    '--relative',
    '--no-renames',
    '--no-ext-diff',
    '--no-textconv',
  ];
  await runGit(listing.root, ['log', ...shape, ...which], { onOutput, timeoutMs: LIMITS.historyMs });
  return commits.filter(({ files }) => files.length > 0 && files.length <= MOST_FILES);
}

/** What the commits say about each file, and what each term is worth in their subjects. */
export async function pastOfFiles(
  listing: Listing,
  commits: Commit[],
  { terms, counter }: { terms: ReadonlyMap<string, number>; counter: TermCounter },
  pause: Pause,
): Promise<{ pasts: Map<string, Past>; worth: (term: string) => number }> {
  const product = new Set<string>();
  await forEachPaced(listing.sources, pause, ({ path, role }) => role === 'product' && product.add(path));
  const pasts = new Map<string, Past>();
  const subjects: Counts[] = [];
  await forEachPaced(commits, pause, ({ subject, files }, age) => {
    const counts = counter.count(subject);
    subjects.push(counts);
    const isFeatureSized = files.filter((file) => product.has(file)).length >= FEATURE_FILES;
    for (const file of files) {
      const past = pasts.get(file) ?? { activity: 0, commits: new Map<string, number>() };
      pasts.set(file, past);
      if (isFeatureSized) past.activity += 1 / (1 + age / HALF_LIFE);
      for (const term of counts.keys()) past.commits.set(term, (past.commits.get(term) ?? 0) + 1);
    }
  });
  return { pasts, worth: worthOfTerms(terms, subjects) };
}
