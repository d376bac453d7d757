export const MILESTONES = ['initial', 'progress', 'refined', 'ready'] as const;
export type Milestone = (typeof MILESTONES)[number];

/** 1 minus the weighted sum of the clarities, each clamped to 0..1, rounded to four places. */
export function ambiguityOf(dimensions: readonly { clarity: number; weight: number }[]): number {
  const terms = dimensions.map(({ clarity, weight }) => Math.min(1, Math.max(0, clarity)) * weight);
  return roundHalfEven(1 - compensatedSum(terms));
}

export function milestoneOf(ambiguity: number): Milestone {
  if (ambiguity <= 0.2) return 'ready';
  if (ambiguity <= 0.3) return 'refined';
  return ambiguity <= 0.4 ? 'progress' : 'initial';
}

/** Neumaier's sum, as Python's `sum` does it. A plain sum flips the gate for some inputs. */
function compensatedSum(terms: readonly number[]): number {
  let sum = 0;
  let lost = 0;
  for (const term of terms) {
    const next = sum + term;
    lost += Math.abs(sum) >= Math.abs(term) ? sum - next + term : term - next + sum;
    sum = next;
  }
  return sum + lost;
}

function roundHalfEven(value: number): number {
  // `toFixed` works on the exact binary value but rounds ties up. Only odd multiples of 1/32 are ties.
  if ((value * 32) % 2 !== 1) return Math.max(0, Number(value.toFixed(4)));
  const below = Math.floor(value * 10_000);
  return (below + (below % 2)) / 10_000;
}
