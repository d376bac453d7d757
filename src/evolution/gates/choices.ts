import type { Choice } from '../../session/prompt';

export const LATER: Choice = { id: 'later', label: 'Decide later', aside: true };
export const BACK: Choice = { id: 'back', label: 'Back', aside: true };
export const LEAVE_THE_REST: Choice = { id: 'finish', label: 'Leave the rest open', aside: true };
export const SKIP: Choice = { id: 'skip', label: 'Does not apply', aside: true };
export const DELEGATE: Choice = { id: 'delegate', label: "Builder's choice", aside: true };
