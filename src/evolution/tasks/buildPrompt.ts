import { bullets, page, section } from '../../seed/exports/markdown';
import { buildRequest } from '../../seed/exports/markdownBrief';
import type { Generation } from '../lineage/lineage';
import { holdsBack, type Result } from '../lineage/results';

/** The brief and what failed. A result's reason and output may quote the check, so they are left out. */
export function buildPrompt({ seed, results }: Generation): string {
  const list = (heading: string, test: (result: Result) => boolean) =>
    section(heading, bullets(results.filter(test).map(({ description }) => description)));
  return page(
    buildRequest(seed).trimEnd(),
    list('## Criteria that failed when last checked', (result) => holdsBack(result) && !result.regressed),
    list('## Criteria that used to pass and no longer do', (result) => result.regressed === true),
    'Every criterion is checked when you finish, including those that pass now. Leave the .ouroboros folder alone.',
  );
}
