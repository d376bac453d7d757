import type { View } from '../../src/protocol';
import { Spinner } from '../controls';
import { Icon } from '../Icon';

const LOOKS_FOR: Record<View['audit'][number]['lane'], string> = {
  closer: 'open decisions',
  contrarian: 'weak conclusions',
  'gap-hunter': 'missing cases',
};

/** The three checks, while they run or have found something. Once all have passed they take no room. */
export function Audit({ lanes }: { lanes: View['audit'] }) {
  if (lanes.every(({ status }) => status === 'passed')) return null;
  const findings = lanes.flatMap((lane) => lane.findings);
  return (
    <details class="audit">
      <summary>
        Last check for
        {lanes.map(({ lane, status }) => (
          <span key={lane} class="lane" title={lane}>
            {status === 'running' ? <Spinner /> : <Icon name={status === 'passed' ? 'check' : 'warning'} />}
            {LOOKS_FOR[lane]}
            <span class="unseen"> {status}</span>
          </span>
        ))}
      </summary>
      {findings.length === 0 ? (
        <p class="muted">Nothing found so far.</p>
      ) : (
        <ul class="bullets">
          {findings.map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
        </ul>
      )}
    </details>
  );
}
