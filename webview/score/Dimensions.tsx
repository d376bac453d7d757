import type { ScoreView } from '../../src/protocol';

export const NAMES = { goal: 'Goal', constraint: 'Constraints', success: 'Success', context: 'Context' };

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** How clear each side of the idea is. A mark on the bar shows how clear it must be. */
export function Dimensions({ dimensions }: Pick<ScoreView, 'dimensions'>) {
  return (
    <ul class="dimensions">
      {dimensions.map(({ name, clarity, floor, justification, lift }) => (
        <li key={name} title={[justification, lift].filter(Boolean).join('\n')}>
          <span>{NAMES[name]}</span>
          <div
            class={clarity >= floor ? 'bar ready' : 'bar'}
            role="meter"
            aria-label={`${NAMES[name]} clarity`}
            aria-valuemin={0}
            aria-valuemax={1}
            aria-valuenow={clarity}
            aria-valuetext={`${clarity.toFixed(2)}, ${clarity >= floor ? 'clear enough' : 'not yet clear enough'}`}
          >
            <span class="level" style={{ width: percent(clarity) }} />
            <span class="mark" style={{ left: percent(floor) }} />
          </div>
          <span class="clarity">{clarity.toFixed(2)}</span>
        </li>
      ))}
    </ul>
  );
}
