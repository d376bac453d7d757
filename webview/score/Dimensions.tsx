import type { ScoreView } from '../../src/protocol';

const NAMES = { goal: 'Goal', constraint: 'Constraints', success: 'Success', context: 'Context' };

const percent = (share: number) => `${Math.round(share * 100)}%`;

export function Dimensions({ dimensions }: Pick<ScoreView, 'dimensions'>) {
  return (
    <ul class="dimensions">
      {dimensions.map(({ name, clarity, weight, floor, justification, lift }) => (
        <li key={name}>
          <div class="heading">
            <b>{NAMES[name]}</b>
            <span class="muted">
              weight {percent(weight)}, floor {floor.toFixed(2)}
            </span>
            <span class="clarity">{clarity.toFixed(2)}</span>
          </div>
          <div
            class={clarity >= floor ? 'bar ready' : 'bar'}
            role="meter"
            aria-label={`${NAMES[name]} clarity`}
            aria-valuemin={0}
            aria-valuemax={1}
            aria-valuenow={clarity}
            aria-valuetext={`${clarity.toFixed(2)}, ${clarity >= floor ? 'meets' : 'below'} its floor`}
          >
            <span class="level" style={{ width: percent(clarity) }} />
            <span class="mark" style={{ left: percent(floor) }} />
          </div>
          <p class="muted" dir="auto">
            {justification}
          </p>
          {lift && <p class="muted">Capped by the evidence. {lift}</p>}
        </li>
      ))}
    </ul>
  );
}
