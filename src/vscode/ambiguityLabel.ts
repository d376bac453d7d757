import { figure } from '../ambiguity/gate';
import type { View } from '../interview/view/view';

/** Two places, unless a score just above the threshold would then seem to meet it. */
export function ambiguityLabel({ score }: View): string | null {
  if (!score) return null;
  const short = score.ambiguity.toFixed(2);
  return score.ambiguity > score.threshold && Number(short) <= score.threshold
    ? figure(score.ambiguity)
    : short;
}
