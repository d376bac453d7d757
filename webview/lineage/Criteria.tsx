import type { GenerationView } from '../../src/protocol';
import { Icon, type IconName } from '../Icon';

type Criterion = GenerationView['criteria'][number];

const STATUSES: Record<Criterion['status'], [label: string, icon?: IconName]> = {
  passed: ['Passed', 'check'],
  failed: ['Failed', 'cross'],
  regressed: ['Regressed', 'warning'],
  unverified: ['Not verified'],
  unchecked: ['Not checked'],
};

/** Pass and fail of each criterion, in each generation whose criteria were checked. */
export function Criteria({ generations }: { generations: GenerationView[] }) {
  const checked = generations.filter(({ evaluated }) => evaluated);
  const last = generations.at(-1);
  if (checked.length === 0 || !last) return null;
  const current = new Map(last.criteria.map((criterion) => [criterion.description, criterion]));
  const rows = new Set(
    [last, ...checked].flatMap(({ criteria }) => criteria.map(({ description }) => description)),
  );
  const noteOn = (criterion: Criterion | undefined) => {
    if (!criterion) return 'No longer in the seed, in these words.';
    if (criterion.status === 'regressed') return `It used to pass. ${criterion.reason ?? ''}`;
    if (criterion.status === 'passed' && criterion.label === 'passed') return null;
    return criterion.reason ?? 'Not checked yet.';
  };

  return (
    <div class="results" role="region" aria-labelledby="results" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2 id="results">Criteria</h2>
            </th>
            {checked.map(({ number }) => (
              <th key={number} scope="col">
                <span class="unseen">Generation</span>
                <span class="muted" aria-hidden="true">
                  Gen.
                </span>{' '}
                {number}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows].map((description) => (
            <tr key={description}>
              <th scope="row" dir="auto">
                {description}
                <p class="muted">{noteOn(current.get(description))}</p>
              </th>
              {checked.map(({ number, criteria }) => {
                const status =
                  criteria.find((each) => each.description === description)?.status ?? 'unchecked';
                const [label, icon] = STATUSES[status];
                return (
                  <td key={number} title={label} data-status={status}>
                    {icon ? <Icon name={icon} /> : <span aria-hidden="true">–</span>}
                    <span class="unseen">{label}</span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
