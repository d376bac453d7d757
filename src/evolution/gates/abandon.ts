import type { EvolutionEvent } from '../log/events';

export const ABANDON = { id: 'finish', label: 'Abandon this generation', aside: true } as const;
export const ABANDONED: EvolutionEvent = {
  type: 'ended',
  note: 'The generation was abandoned. No seed was written for it.',
};
