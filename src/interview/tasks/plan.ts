import { dimensionsOf } from '../../ambiguity/policy';
import { isUsableRating } from '../../ambiguity/score';
import type { Interviewer, Plan, Turn } from '../../interviewers/port';
import { Problem } from '../../text/problem';
import { BUILT_IN, projectTypeOf } from '../log/state';
import { concludeTurn } from './conclude';
import { checkedEvidence, type Conclusion, withCheckedEvidence } from './task';

/** Checks a plan's ratings and citations before any of it is shown. */
export async function checkPlan(turn: Turn, interviewer: Interviewer, plan: Plan): Promise<Conclusion> {
  const { name: author, estimates: estimate } = interviewer;
  const unrated = dimensionsOf(projectTypeOf(turn.state)).find(
    (name) => !isUsableRating(plan.ratings[name]?.clarity),
  );
  if (unrated) {
    throw new Problem(
      'bad-reply',
      `${author} did not rate ${unrated} between 0 and 1. Retry, or choose another model.`,
    );
  }
  const question = { ...plan.question, evidence: await checkedEvidence(turn, plan.question.evidence) };
  const claim = plan.claim && (await withCheckedEvidence(turn, plan.claim));
  const before = turn.state.score?.author ?? author;
  const handover =
    before !== author && author === BUILT_IN && `The built-in interviewer has taken over from ${before}.`;
  const notice = [handover, plan.notice].filter(Boolean).join(' ');
  return (state) => concludeTurn(state, { ...plan, question, claim, notice, author, estimate });
}
