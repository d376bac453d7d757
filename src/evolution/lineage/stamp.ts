import { blockersOf } from '../../ambiguity/gate';
import { DEFAULT_POLICY } from '../../ambiguity/policy';
import type { Score } from '../../ambiguity/score';
import type { Seed } from '../../seed/schema';
import { traceOf } from '../../seed/traceOf';

const BELOW_THE_GATE = 'Scored again after a generation, the seed did not pass the gate.';

/**
 * Gives an evolved seed its identity and its score. Evolving is no way round the gate: a seed that does not
 * pass it is a draft, and so is the child of an interview that was left unfinished.
 */
export function stamp(
  seed: Seed,
  score: Score,
  identity: { id: string; parentId: string; createdAt: string },
): Seed {
  const { metadata } = seed;
  const trace = traceOf(seed);
  const threshold = trace?.score?.threshold ?? DEFAULT_POLICY.threshold;
  const blockers = blockersOf(score, threshold, 0);
  const wasUnfinished = metadata.degraded && metadata.recovery_reason !== BELOW_THE_GATE;
  const isDraft = wasUnfinished || blockers.length > 0;
  const dimensions = score.dimensions.map(({ name, clarity, weight, floor, justification }) => ({
    name,
    clarity,
    weight,
    floor,
    justification,
  }));
  return {
    ...seed,
    metadata: {
      ...metadata,
      seed_id: identity.id,
      created_at: identity.createdAt,
      ambiguity_score: score.ambiguity,
      parent_seed_id: identity.parentId,
      generation_mode: isDraft ? 'draft' : 'normal',
      degraded: isDraft,
      unresolved_slots: wasUnfinished && blockers.length === 0 ? metadata.unresolved_slots : blockers,
      recovery_reason: wasUnfinished ? metadata.recovery_reason : isDraft ? BELOW_THE_GATE : null,
    },
    trace: { ...trace, score: { ...score, threshold, dimensions } },
  };
}
