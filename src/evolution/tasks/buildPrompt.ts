import { bullets, page, section } from '../../seed/exports/markdown';
import { buildRequest } from '../../seed/exports/markdownBrief';
import { stalenessOf } from '../../seed/files/staleness';
import { placeOf, type Report } from '../changes/report';
import { latestReports, type Lineage } from '../lineage/lineage';
import { fails, type Result } from '../lineage/results';

/** The brief, what failed and what was sent back. */
export async function buildPrompt(lineage: Lineage, root: string): Promise<string> {
  const { seed } = lineage.last;
  return page(
    buildRequest(seed, await stalenessOf(seed, root, { trusted: false })).trimEnd(),
    feedbackOn(lineage),
    'Every criterion is checked when you finish, including those that pass now. Leave the .ouroboros folder alone.',
  );
}

/** What the last build got wrong. A result's reason and output may quote the check, so they are left out. */
export function feedbackOn(lineage: Lineage): string {
  const criteria = (heading: string, test: (result: Result) => boolean) =>
    section(heading, bullets(lineage.last.results.filter(test).map(({ description }) => description)));
  const sentBack = latestReports(lineage).filter(({ status }) => status === 'sent-back');
  return page(
    section('## Sent back: change the code so that it no longer does these', bullets(sentBack.map(lineFor))),
    criteria('## Criteria that failed when last checked', (result) => fails(result) && !result.regressed),
    criteria('## Criteria that used to pass and no longer do', (result) => result.regressed === true),
  ).trim();
}

function lineFor(report: Report): string {
  const { text, against, note } = report;
  return [
    `${placeOf(report)}: ${text}`,
    against && `The specification says: "${against.text}"`,
    note && `The owner adds: ${note}`,
  ]
    .filter(Boolean)
    .join(' ');
}
