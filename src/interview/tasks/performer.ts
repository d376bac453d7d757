import { agentInterviewer } from '../../interviewers/agent/agentInterviewer';
import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Interviewer, Turn } from '../../interviewers/port';
import { codeOf, messageOf } from '../../text/problem';
import { AGENT, agentLeads, BUILT_IN, hasStudied, type Interview, projectTypeOf } from '../log/state';
import type { EngineOptions } from '../options';
import { advise, withoutAdvice } from './advice';
import { audit, compose } from './closing';
import { concludeRefresh, concludeTurn, raisePlainConflict } from './conclude';
import type { Task } from './nextStep';
import { checkedPlan, withFallbackQuestion } from './plan';
import { afterSendAsIs, PlanAhead } from './planAhead';
import { read } from './read';
import { scan, withoutScan } from './scan';
import { checkedEvidence, type Conclusion } from './task';
import { write } from './write';

/** Stands for a model that could not even be opened, so that the user can still set it aside. */
const UNOPENED_MODEL = 'the chosen model';

const isModel = ({ name }: Pick<Interviewer, 'name'>) => name !== BUILT_IN && name !== AGENT;

const needsStudy = (state: Interview, leader: Interviewer) =>
  leader.study !== undefined && projectTypeOf(state) === 'brownfield' && !hasStudied(state);

/** Does the work of one interview's tasks. A failure is a conclusion like any other. */
export class Performer {
  private readonly ahead = new PlanAhead();

  constructor(private readonly options: EngineOptions) {}

  async perform(task: Task, turn: Turn, onProgress: (message: string) => void): Promise<Conclusion> {
    if (task.kind === 'scan') return scan(turn, onProgress);
    const { phase, interviewer: before } = turn.state;
    let model: string | undefined = UNOPENED_MODEL;
    try {
      if (task.kind === 'write' && phase.name === 'writing') {
        model = undefined;
        return await write(turn, phase.approval, this.options);
      }
      const leader = await this.leaderOf(turn.state);
      model = isModel(leader) ? leader.name : undefined;
      const conclude = await this.work(task, turn, leader);
      const changed = leader.name !== before;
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
      return () => [
        { type: 'termExplained', term: task.term, explanation: `Not explained. ${message}`, failed: true },
      ];
    if (task.kind === 'answer')
      return () => [
        { type: 'answeredBack', index: task.index, answer: `Not answered. ${message}`, evidence: [] },
      ];
    // The open question can still be answered. Without a queue, the next plan runs in view and shows its failure.
    if (task.kind === 'replan')
      return ({ agenda }) => [
        { type: 'agendaSet', decisions: agenda.map((decision) => ({ ...decision, question: undefined })) },
      ];
    if (model === undefined || codeOf(error) === 'cannot-write')
      return () => [{ type: 'taskFailed', message }];
    return () => [
      { type: 'interviewerChanged', name: model },
      { type: 'taskFailed', message, model },
    ];
  }

  /** The name of the model that leads, if one does. */
  async modelOf(state: Interview): Promise<string | undefined> {
    const leader = await this.leaderOf(state).catch(() => ({ name: UNOPENED_MODEL }));
    return isModel(leader) ? leader.name : undefined;
  }

  /** Starts planning ahead at the Refine gate, and stops when the user edits instead. */
  async lookAhead(turn: Omit<Turn, 'signal' | 'showQuestion'>): Promise<void> {
    if (turn.state.phase.name === 'planning') return;
    const expected = this.options.live ? afterSendAsIs(turn.state) : undefined;
    const leader =
      expected?.survey &&
      !raisePlainConflict(expected) &&
      (await this.leaderOf(expected).catch(() => undefined));
    if (expected && leader && isModel(leader) && !needsStudy(expected, leader))
      this.ahead.start({ ...turn, state: expected }, leader);
    else this.ahead.discard();
  }

  dispose(): void {
    this.ahead.discard();
  }

  private async leaderOf(state: Interview): Promise<Interviewer> {
    const { declinedModel } = state;
    if (agentLeads(state)) return agentInterviewer(state);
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
    if (task.kind === 'compose') return compose(turn, leader);
    if (task.kind === 'answer') {
      const { text: answer, evidence } = await leader.answer(
        turn,
        state.askedBack[task.index]?.question ?? '',
      );
      const checked = await checkedEvidence(turn, evidence);
      return () => [{ type: 'answeredBack', index: task.index, answer, evidence: checked }];
    }
    if (task.kind === 'replan') {
      const proposal = await checkedPlan(
        turn,
        leader,
        await leader.plan({ ...turn, showQuestion: () => undefined }),
      );
      return (now) => concludeRefresh(now, proposal);
    }

    const summary = state.summary === undefined ? await leader.condense?.(turn) : undefined;
    if (summary !== undefined) return () => [{ type: 'summaryProposed', summary }];
    if (phase.name === 'reading')
      return read(turn, isModel(leader) ? leader : builtInInterviewer, phase.answer);

    const conflict = raisePlainConflict(state);
    if (conflict) return () => conflict;
    if (leader.study && needsStudy(state, leader)) {
      const { decisions, size, notice } = await leader.study(turn);
      return () => [
        { type: 'studyEnded', stopped: false, notice },
        { type: 'agendaSet', decisions, size },
      ];
    }
    const plan = await checkedPlan(turn, leader, await this.ahead.take(turn, leader));
    const proposal = isModel(leader) ? await withFallbackQuestion(turn, plan) : plan;
    return (now) => concludeTurn(now, proposal);
  }
}
