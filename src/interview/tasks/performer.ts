import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Interviewer, Turn } from '../../interviewers/port';
import { codeOf, messageOf } from '../../text/problem';
import { dueClaim } from '../ledger/routes';
import type { Interview } from '../log/state';
import type { EngineOptions } from '../options';
import { advise, withoutAdvice } from './advice';
import { audit, restate } from './closing';
import { raisePlainConflict } from './conclude';
import type { Task } from './nextStep';
import { checkPlan } from './plan';
import { afterSendAsIs, PlanAhead } from './planAhead';
import { read } from './read';
import { scan, withoutScan } from './scan';
import type { Conclusion } from './task';
import { write } from './write';

/** Stands for a model that could not even be opened, so that the user can still set it aside. */
const UNOPENED_MODEL = 'the chosen model';
const NOT_THE_MODELS_FAULT = ['cannot-write', 'not-saved', 'gate-closed'];

/** Does the work of one interview's tasks. A failure is a conclusion like any other. */
export class Performer {
  private readonly ahead = new PlanAhead();

  constructor(private readonly options: EngineOptions) {}

  async perform(task: Task, turn: Turn, onProgress: (message: string) => void): Promise<Conclusion> {
    if (task.kind === 'scan') return scan(turn, onProgress);
    const { phase, interviewer: before } = turn.state;
    let model: string | undefined = UNOPENED_MODEL;
    try {
      const isDraft = task.kind === 'write' && phase.name === 'writing' && !phase.approval;
      const leader = isDraft ? builtInInterviewer : await this.leaderOf(turn.state);
      model = leader === builtInInterviewer ? undefined : leader.name;
      const conclude = await this.work(task, turn, leader);
      const changed = !isDraft && leader.name !== before;
      return (state) => [
        ...(changed ? [{ type: 'interviewerChanged', name: leader.name } as const] : []),
        ...conclude(state),
      ];
    } catch (error) {
      return this.failure(task, error, model);
    }
  }

  /** What a task that failed or was cancelled leaves in the log. It is not tried again until the user says so. */
  failure(task: Task, error: unknown, model?: string): Conclusion {
    const message = messageOf(error);
    if (task.kind === 'scan') return withoutScan(message);
    if (task.kind === 'advice' || task.kind === 'review') return withoutAdvice(task.kind, message);
    if (task.kind === 'explain')
      return () => [{ type: 'termExplained', term: task.term, explanation: `Not explained. ${message}` }];
    if (model === undefined || NOT_THE_MODELS_FAULT.includes(codeOf(error) ?? ''))
      return () => [{ type: 'taskFailed', message }];
    return () => [
      { type: 'interviewerChanged', name: model },
      { type: 'taskFailed', message, model },
    ];
  }

  /** The name of the model that leads, if one does. */
  async modelOf(state: Interview): Promise<string | undefined> {
    const leader = await this.leaderOf(state).catch(() => ({ name: UNOPENED_MODEL }));
    return leader === builtInInterviewer ? undefined : leader.name;
  }

  /** Starts planning ahead at the Refine gate, and stops when the user edits instead. */
  async lookAhead(turn: Omit<Turn, 'signal' | 'showQuestion'>): Promise<void> {
    if (turn.state.phase.name === 'planning') return;
    const expected = this.options.live ? afterSendAsIs(turn.state) : undefined;
    const leader =
      expected?.survey &&
      !raisePlainConflict(expected) &&
      (await this.leaderOf(expected).catch(() => undefined));
    if (expected && leader && leader !== builtInInterviewer)
      this.ahead.start({ ...turn, state: expected }, leader);
    else this.ahead.discard();
  }

  dispose(): void {
    this.ahead.discard();
  }

  private async leaderOf({ declinedModel }: Interview): Promise<Interviewer> {
    if (declinedModel === UNOPENED_MODEL) return builtInInterviewer;
    const model = await this.options.model?.();
    return model && model.name !== declinedModel ? model : builtInInterviewer;
  }

  private async work(task: Task, turn: Turn, leader: Interviewer): Promise<Conclusion> {
    const { state } = turn;
    const { phase } = state;
    if (task.kind === 'explain') {
      const explanation = await leader.explain(turn, task.term);
      return () => [{ type: 'termExplained', term: task.term, explanation }];
    }
    if ((task.kind === 'advice' || task.kind === 'review') && 'question' in phase)
      return advise(turn, leader, phase.question, task.kind);
    if (task.kind === 'audit') return audit(turn, leader, task.lane);
    if (task.kind === 'restate') return restate(turn, leader);
    if (phase.name === 'writing') return write(turn, leader, phase.approval, this.options);

    const summary = state.summary === undefined ? await leader.condense?.(turn) : undefined;
    if (summary !== undefined) return () => [{ type: 'summaryProposed', summary }];
    if (phase.name === 'reading') return read(turn, leader, phase.answer);

    const conflict = raisePlainConflict(state);
    if (conflict) return () => conflict;
    // A question that a fact will replace is not worth streaming.
    const planning = dueClaim(state) ? { ...turn, showQuestion: () => undefined } : turn;
    return checkPlan(turn, leader, await this.ahead.take(planning, leader));
  }
}
