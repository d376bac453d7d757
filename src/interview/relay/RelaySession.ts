import type { Reply } from '../../session/reply';
import type { Workspace } from '../../workspace/port';
import type { Amendment, Contribution } from '../gates/amendment';
import type { Interview } from '../log/state';
import type { View } from '../view/view';

/** One interview as a calling agent holds it. */
export interface RelaySession {
  readonly view: View;
  readonly state: Interview;
  readonly workspace: Workspace;
  /** Identifies the last answer that this process passed on. */
  lastAnswer: string | undefined;
  run(): Promise<View>;
  reply(reply: Partial<Reply>): Promise<View>;
  amend(change: Amendment | Contribution): Promise<void>;
}
