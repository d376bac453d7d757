import type { GenerationView } from '../../src/protocol';

const [TOP, BOTTOM, HEIGHT] = [18, 100, 122];
/** More labels than this would collide in a narrow panel. */
const MOST_LABELS = 6;

/** How like its parent each generation is. Positions are percentages, so the chart fits any width. */
export function SimilarityChart({ generations, line }: { generations: GenerationView[]; line: number }) {
  const steps = generations.flatMap(({ number, similarity, similarityText }) =>
    similarity === null ? [] : { number, similarity, text: similarityText ?? '' },
  );
  // With no field ever changed, the line would be flat and say nothing.
  if (steps.every(({ similarity }) => similarity === 1)) return null;
  const floor = Math.floor(10 * Math.min(0.8, ...steps.map(({ similarity }) => similarity))) / 10;
  const heightOf = (similarity: number) => TOP + ((1 - similarity) / (1 - floor)) * (BOTTOM - TOP);
  const stride = Math.ceil(steps.length / MOST_LABELS);
  const points = steps.map((step, index) => ({
    ...step,
    x: `${(100 * (index + 0.5)) / steps.length}%`,
    y: heightOf(step.similarity),
    isLabelled: (steps.length - 1 - index) % stride === 0,
  }));
  const description = `${points.map(({ number, text }) => `Generation ${number}: ${text}`).join(', ')}. The line is at ${line}.`;

  return (
    <section class="stack" aria-labelledby="similarity">
      <h2 id="similarity">How alike each generation's fields are to the one before</h2>
      <svg class="chart" height={HEIGHT} role="img" aria-label={description}>
        <line class="axis" x1="0" x2="100%" y1={BOTTOM} y2={BOTTOM} />
        <line class="mark" x1="0" x2="100%" y1={heightOf(line)} y2={heightOf(line)} />
        {[line, floor].map((level) => (
          <text key={level} class="level" x="-8" y={heightOf(level) + 4}>
            {level.toFixed(2)}
          </text>
        ))}
        {points.map(({ number, x, y }, index) => (
          <line
            key={number}
            class="path"
            x1={points[index - 1]?.x ?? x}
            y1={points[index - 1]?.y ?? y}
            x2={x}
            y2={y}
          />
        ))}
        {points.map(({ number, text, x, y, isLabelled }) => (
          <g key={number}>
            <circle cx={x} cy={y} r="3.5">
              <title>{`Generation ${number}: ${text}`}</title>
            </circle>
            {(stride === 1 || number === steps.at(-1)?.number) && (
              <text class="value" x={x} y={y - 8}>
                {text}
              </text>
            )}
            {isLabelled && (
              <text x={x} y={HEIGHT - 4}>
                {steps.length > 3 ? number : `Generation ${number}`}
              </text>
            )}
          </g>
        ))}
      </svg>
    </section>
  );
}
