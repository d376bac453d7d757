import type { ScoreView } from '../../src/protocol';
import { Notice } from '../Notice';
import { Dimensions, NAMES, percent } from './Dimensions';
import { Gauge } from './Gauge';
import { Trend } from './Trend';

/** The gauge and the dimensions. The arithmetic behind them is folded away. */
export function Score({ score, label }: { score: ScoreView; label: string }) {
  return (
    <>
      <div class="overview">
        <Gauge score={score} label={label} />
        {score.history.length > 1 && <Trend history={score.history} threshold={score.threshold} />}
      </div>
      <p class="author muted">{score.estimate ? "A checklist's estimate" : `Rated by ${score.author}`}</p>
      <Dimensions dimensions={score.dimensions} />
      {score.stalled && <Notice tone="warning">The last few answers have not made it clearer.</Notice>}
      <details class="arithmetic">
        <summary>How it is scored</summary>
        <ul>
          {score.dimensions.map(({ name, weight, floor, justification, lift }) => (
            <li key={name}>
              <b>{NAMES[name]}</b>{' '}
              <span class="muted">
                weight {percent(weight)}, floor {floor.toFixed(2)}
              </span>
              <p dir="auto">{justification}</p>
              {lift && <p>Capped by the evidence. {lift}</p>}
            </li>
          ))}
          {score.blockers.map((blocker) => (
            <li key={blocker} class="muted">
              {blocker}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
