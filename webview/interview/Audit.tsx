import type { View } from '../../src/protocol';
import { Spinner } from '../controls';
import { Icon } from '../Icon';

export function Audit({ lanes }: { lanes: View['audit'] }) {
  if (lanes.length === 0) return null;
  const findings = lanes.flatMap((lane) => lane.findings);
  return (
    <details class="audit">
      <summary>
        Audit
        {lanes.map(({ lane, status }) => (
          <span key={lane} class="lane">
            {status === 'running' ? <Spinner /> : <Icon name={status === 'passed' ? 'check' : 'warning'} />}
            {lane.replace('-', ' ')}
            <span class="unseen"> {status}</span>
          </span>
        ))}
      </summary>
      {findings.length === 0 ? (
        <p class="muted">
          Three independent checks look for open decisions, weak conclusions and gaps. No findings so far.
        </p>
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
