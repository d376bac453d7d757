import type { EvolutionEvent } from '../log/events';

export const LEAVE_THE_REST = { id: 'finish', label: 'Leave the rest open', aside: true } as const;
export const ABANDON = { id: 'finish', label: 'Abandon this generation', aside: true } as const;
export const ABANDONED: EvolutionEvent = {
  type: 'ended',
  note: 'The generation was abandoned. No seed was written for it.',
};
