import type { ScoreView } from '../../src/protocol';

const HEIGHT = 56;
const MARGIN = 4;

const heightOf = (ambiguity: number) => MARGIN + (1 - ambiguity) * (HEIGHT - 2 * MARGIN);

/** The ambiguity after each round. Positions are percentages, so the chart fits any width. */
export function Trend({ history, threshold }: Pick<ScoreView, 'history' | 'threshold'>) {
  const points = history.map(({ round, ambiguity }, index) => ({
    x: `${2 + (96 * index) / (history.length - 1)}%`,
    y: heightOf(ambiguity),
    label: `${round === 0 ? 'Idea' : `Round ${round}`}: ${ambiguity.toFixed(2)}`,
  }));

  return (
    <div class="by-round">
      <svg
        class="trend"
        height={HEIGHT}
        role="img"
        aria-label={`Ambiguity by round. ${points.map(({ label }) => label).join(', ')}`}
      >
        <line class="mark" x1="0" x2="100%" y1={heightOf(threshold)} y2={heightOf(threshold)} />
        {points.map(({ x, y, label }, index) => (
          <g key={label}>
            <line x1={points[index - 1]?.x ?? x} y1={points[index - 1]?.y ?? y} x2={x} y2={y} />
            <circle cx={x} cy={y} r="2.5">
              <title>{label}</title>
            </circle>
          </g>
        ))}
      </svg>
      <p class="ends muted" aria-hidden="true">
        <span>Idea</span>
        <span>Round {history.at(-1)?.round}</span>
      </p>
    </div>
  );
}
