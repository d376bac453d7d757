import type { View } from '../interview/view/view';
import { isOpen } from './isOpen';

/** An agent that has written nothing for this long has probably left its interview. */
const AGENT_PAUSE_MS = 2 * 60_000;

/** The interview that the sidebar shows. */
export interface Followed {
  view: Pick<View, 'driver' | 'prompt' | 'working'>;
  hasTab: boolean;
  /** Since it last changed. Infinity when it has not changed in this window. */
  idleMs: number;
}

/** Whether the sidebar may turn to an agent's interview. It stays with one that a person or another agent is holding. */
export function mayTurnToAgent(followed: Followed | undefined): boolean {
  if (!followed || !isOpen(followed.view)) return true;
  if (followed.hasTab) return false;
  return followed.view.driver !== 'agent' || followed.idleMs > AGENT_PAUSE_MS;
}
