import type { ReportView } from '../../src/protocol/lineage';
import { Citation } from '../prompt/Sources';
import { useAct } from './act';

const STATUSES: Record<ReportView['status'], string> = {
  open: 'open',
  'sent-back': 'sent back',
  adopted: 'adopted',
  dismissed: 'dismissed',
  fixed: 'no longer in the code',
};

/** What the build does that the seed does not say, each with its line. */
export function Reports({ reports }: { reports: ReportView[] }) {
  const act = useAct();
  if (reports.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="reports">
      <h2 id="reports">Not settled in the build</h2>
      <ul class="reports">
        {reports.map((report) => (
          <li key={report.text} class="stack" data-report={report.kind}>
            <ReportLine {...report} />
            {report.against && (
              <p class="muted" dir="auto">
                The seed says: {report.against}
              </p>
            )}
            {report.note && (
              <p class="muted" dir="auto">
                Your note: {report.note}
              </p>
            )}
            <Citation
              evidence={report.evidence}
              open={(evidence) => act({ type: 'open-evidence', evidence })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ReportLine({ title, status, text }: ReportView) {
  return (
    <p dir="auto">
      <span class="tag">{STATUSES[status]}</span> <b>{title}:</b> {text}
    </p>
  );
}
