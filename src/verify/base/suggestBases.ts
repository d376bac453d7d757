import type { Seed } from '../../seed/schema';
import { git, repositoryOf } from './git';

export interface SuggestedBase {
  /** What to give as the base. */
  name: string;
  why: string;
  /** The first line of the commit's message. */
  subject: string;
}

const MAIN_BRANCHES = ['origin/HEAD', 'main', 'master'];

/** The commits that are likely to be from before a seed was built, best first. Throws a Problem outside git. */
export async function suggestBases(root: string, { metadata }: Seed): Promise<SuggestedBase[]> {
  await repositoryOf(root);
  const ask = (...args: string[]) =>
    git(root, args).then(
      (text) => text.trim(),
      () => '',
    );
  const written = Date.parse(metadata.created_at ?? '');
  const before = Number.isNaN(written) ? undefined : `--before=${new Date(written).toISOString()}`;
  const forks = await Promise.all(MAIN_BRANCHES.map((branch) => ask('merge-base', 'HEAD', branch)));
  const [head, fork] = [await ask('rev-parse', '--verify', '--quiet', 'HEAD'), forks.find(Boolean)];
  const candidates = [
    { commit: before && (await ask('rev-list', '-1', before, 'HEAD')), why: 'When the seed was written' },
    { commit: fork !== head && fork, why: 'Where this branch began' },
    { commit: head, why: 'The last commit' },
    { commit: await ask('rev-parse', '--verify', '--quiet', 'HEAD~1'), why: 'The commit before the last' },
  ];
  const suggested = new Map<string, SuggestedBase>();
  for (const { commit, why } of candidates) {
    if (!commit || suggested.has(commit)) continue;
    const [name = commit, subject = ''] = (
      await ask('log', '-1', '--no-show-signature', '--format=%h%n%s', commit)
    ).split('\n');
    suggested.set(commit, { name, why, subject });
  }
  return [...suggested.values()];
}
