const ROUNDS = 4;
const LEAST_PROGRESS = 0.01;

/** Whether the last four rounds failed to beat the best before them. A swinging score counts as stalled. */
export function isStalled(ambiguities: readonly number[]): boolean {
  if (ambiguities.length <= ROUNDS) return false;
  const bestBefore = Math.min(...ambiguities.slice(0, -ROUNDS));
  return Math.min(...ambiguities.slice(-ROUNDS)) > bestBefore - LEAST_PROGRESS;
}
