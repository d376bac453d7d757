import type { Interviewer, Plan, Turn } from '../../interviewers/port';
import { acceptReading } from '../gates/refine';
import { applyAll } from '../log/apply';
import type { Interview } from '../log/state';

/** All that a plan depends on. Which surface accepts the answer does not matter to it. */
function basisOf(
  { ledger, rounds, references, survey, chosenProjectType, chosenSize, modelChanges }: Interview,
  { name }: Interviewer,
): string {
  const entries = ledger.map(({ id, text }) => [id, text]);
  return JSON.stringify([
    name,
    entries,
    rounds.length,
    references,
    survey !== undefined,
    chosenProjectType,
    chosenSize,
    modelChanges,
  ]);
}

/** The state after "Send as-is", if the Refine gate is open. */
export function afterSendAsIs(state: Interview): Interview | undefined {
  const { phase } = state;
  if (phase.name !== 'refining') return undefined;
  return applyAll(state, acceptReading(state, phase.answer, phase.reading, phase.answer.surface));
}

/** Plans the next turn while the user reads the Refine gate. Nothing of it is logged unless they send as-is. */
export class PlanAhead {
  private guess:
    | {
        basis: string;
        plan: Promise<Plan>;
        stop: AbortController;
        text: string;
        show?: Turn['showQuestion'];
        hasFailed?: true;
      }
    | undefined;

  /** `turn.state` is the state that is expected. */
  start(turn: Omit<Turn, 'signal' | 'showQuestion'>, interviewer: Interviewer): void {
    const basis = basisOf(turn.state, interviewer);
    if (this.guess?.basis === basis) return;
    this.discard();
    const stop = new AbortController();
    const showQuestion = (text: string) => {
      guess.text = text;
      guess.show?.(text);
    };
    const plan = Promise.resolve().then(() =>
      interviewer.plan({ ...turn, signal: stop.signal, showQuestion }),
    );
    // By the time that the plan is wanted, a failure is old news, so it is then asked for again.
    plan.catch(() => (guess.hasFailed = true));
    const guess: NonNullable<typeof this.guess> = { basis, plan, stop, text: '' };
    this.guess = guess;
  }

  /** The plan for this turn: the one under way if the guess was right, or else a new one. */
  take(turn: Turn, interviewer: Interviewer): Promise<Plan> {
    const { guess } = this;
    if (guess === undefined || guess.hasFailed || basisOf(turn.state, interviewer) !== guess.basis) {
      this.discard();
      return interviewer.plan(turn);
    }
    this.guess = undefined;
    guess.show = turn.showQuestion;
    turn.showQuestion(guess.text);
    turn.signal.addEventListener('abort', () => guess.stop.abort(), { once: true });
    return guess.plan;
  }

  discard(): void {
    this.guess?.stop.abort();
    this.guess = undefined;
  }
}
