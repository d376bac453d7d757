import { dimensionsOf } from '../../ambiguity/policy';
import { isUsableRating } from '../../ambiguity/score';
import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Interviewer, Plan, Turn } from '../../interviewers/port';
import { Problem } from '../../text/problem';
import { type OpenDecision, QUESTIONS_BY_SIZE, type Size } from '../ledger/agenda';
import { isRepeat } from '../ledger/routes';
import { answerCount, BUILT_IN, type Interview, projectTypeOf } from '../log/state';
import { wouldPass } from '../scoring/scoring';
import type { Proposal } from './conclude';
import { checkedEvidence, withCheckedEvidence } from './task';

/** A weak model never runs out of weighty decisions, and would keep the gate shut for ever. */
function isOverlong(state: Interview, judged: Size = 'usual'): boolean {
  return answerCount(state) >= 2 * QUESTIONS_BY_SIZE[state.chosenSize ?? judged];
}

/** Checks a plan's ratings and citations before any of it is shown. */
export async function checkedPlan(turn: Turn, interviewer: Interviewer, plan: Plan): Promise<Proposal> {
  const { name: author, estimates: estimate } = interviewer;
  const unrated = dimensionsOf(projectTypeOf(turn.state)).find(
    (name) => !isUsableRating(plan.ratings[name]?.clarity),
  );
  if (unrated)
    throw new Problem(
      'bad-reply',
      `${author} did not rate ${unrated} between 0 and 1. Retry, or choose another model.`,
    );

  const listed =
    estimate || !isOverlong(turn.state, plan.size)
      ? plan.decisions
      : plan.decisions.map((decision) => ({ ...decision, weighty: false }));
  const decisions = await Promise.all(listed.map((decision) => withCheckedQuestion(turn, decision)));
  const claim = plan.claim && (await withCheckedEvidence(turn, plan.claim));
  const before = turn.state.score?.author ?? author;
  const handover =
    before !== author && author === BUILT_IN && `The built-in interviewer has taken over from ${before}.`;
  const notice = [handover, plan.notice].filter(Boolean).join(' ');
  return { ...plan, decisions, claim, notice, author, estimate };
}

async function withCheckedQuestion(turn: Turn, decision: OpenDecision): Promise<OpenDecision> {
  const { question } = decision;
  return question
    ? { ...decision, question: { ...question, evidence: await checkedEvidence(turn, question.evidence) } }
    : decision;
}

/** A model that has no usable question while the gate is shut gets one from the checklist, and the user is told. */
export async function withFallbackQuestion(turn: Turn, proposal: Proposal): Promise<Proposal> {
  const { state } = turn;
  const isDone = proposal.decisions.every(({ weighty }) => !weighty) && wouldPass(state, proposal);
  if (isDone || proposal.decisions.some(({ question }) => question)) return proposal;
  const { decisions } = await builtInInterviewer.plan(turn);
  const fallback = decisions.find(({ question }) => question && !isRepeat(state, question));
  const notice = `${proposal.author} gave no usable question, so this one is from the built-in checklist.`;
  return {
    ...proposal,
    // What it cannot put into a question must not keep the gate shut for ever.
    decisions: fallback ? [await withCheckedQuestion(turn, { ...fallback, weighty: true })] : [],
    notice: [proposal.notice, notice].filter(Boolean).join(' '),
  };
}
