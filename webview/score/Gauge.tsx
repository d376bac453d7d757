import type { ScoreView } from '../../src/protocol';

const CENTRE = { x: 84, y: 76 };
const RADIUS = 62;

/** The point for an ambiguity, on a half circle that runs from 0 at the left to 1 at the right. */
function pointAt(ambiguity: number, radius: number) {
  const angle = Math.PI * (1 - ambiguity);
  return { x: CENTRE.x + radius * Math.cos(angle), y: CENTRE.y - radius * Math.sin(angle) };
}

function arcTo(ambiguity: number): string {
  const [from, to] = [pointAt(0, RADIUS), pointAt(ambiguity, RADIUS)];
  return `M${from.x} ${from.y} A${RADIUS} ${RADIUS} 0 0 1 ${to.x} ${to.y}`;
}

export function Gauge({ score, label }: { score: ScoreView; label: string }) {
  const { ambiguity, threshold, milestone, ready } = score;
  const [inner, outer] = [pointAt(threshold, RADIUS - 9), pointAt(threshold, RADIUS + 9)];
  const caption = pointAt(threshold, RADIUS + 12);
  return (
    <svg
      class={ready ? 'gauge ready' : 'gauge'}
      viewBox="0 0 152 82"
      role="meter"
      aria-label="Ambiguity"
      aria-valuemin={0}
      aria-valuemax={1}
      aria-valuenow={ambiguity}
      aria-valuetext={`${label}${score.estimate ? ', an estimate' : ''}, where a seed needs ${threshold} or less`}
    >
      <path class="track" d={arcTo(1)} />
      <path class="level" d={arcTo(ambiguity)} />
      <path class="mark" d={`M${inner.x} ${inner.y} L${outer.x} ${outer.y}`} />
      <text class="caption" x={caption.x} y={caption.y} text-anchor="end">
        {threshold.toFixed(2)}
      </text>
      <text class="value" x={CENTRE.x} y={CENTRE.y - 16} text-anchor="middle">
        {label}
      </text>
      <text class="caption" x={CENTRE.x} y={CENTRE.y} text-anchor="middle">
        {milestone}
      </text>
    </svg>
  );
}
