import * as z from 'zod';
import { isUsableRating, type Ratings } from '../../../ambiguity/score';
import type { OpenDecision } from '../../../interview/ledger/agenda';
import type { Conflict } from '../../../interview/ledger/question';
import { isRepeat, mustAskUser } from '../../../interview/ledger/routes';
import { type Interview, projectTypeOf } from '../../../interview/log/state';
import { wouldPass } from '../../../interview/scoring/scoring';
import { isUnusableReply } from '../../../llm/faults';
import { textSoFar } from '../../../llm/replyText';
import { shorten } from '../../../text/phrases';
import { messageOf } from '../../../text/problem';
import type { Plan } from '../../port';
import { askWithCode } from '../askWithCode';
import { AGENDA_RULES, AGENDA_SHAPE, concernOf, openDecisions } from '../decisions';
import { withoutInventedLinks } from '../links';
import { planningRequest } from '../planningRequest';
import { concernFor, isUsable, questionFrom, questionShape } from '../questionFrom';
import { absentWhileReading, line, list } from '../shapes';
import type { ModelTurn } from '../tools';
import { research } from './research';

const Rating = z.object({
  justification: line(120),
  clarity: z.number().refine(isUsableRating, 'must be from 0 to 1').meta({ minimum: 0, maximum: 1 }),
});
const RATINGS = { goal: Rating, constraint: Rating, success: Rating };

function instructionsFor(hasCode: boolean, canSearch: boolean): string {
  return `Task: bring your list of open decisions up to date, and write the next questions. Drop each decision that the answers have settled or made pointless, and add those that they have opened. The interview ends when nothing weighty is left.
guesses: empty while two or more weighty decisions are left. Otherwise build the change in your head from the answers and your findings, and list in a few words each point that you would have to guess and that a user, a caller or the maintainer would notice. Go through every way in to the new behaviour, every other feature that it meets, how it looks in each setting, and what happens when a step beside it fails, is cancelled, repeats, or finds its object gone. Leave out what the user left to the builder.
A guess is often wrong, and a tick costs the user seconds. So while there is room for two or more questions, the guesses are weighty: gather them into decisions of four related points, each asked with multiple, the likeliest surprises first. End the last of these questions by inviting anything else that matters to the user.
${AGENDA_RULES} Leave it empty to keep your last one.
questions: for your first decision, and for up to two more whose question does not depend on any open answer. A queued question is kept unless you write it anew, so the list may be empty. decision is its id.
ratings: from 0 to 1, how much of it the builder would get right from what is known, each justified in a few words. 0.2 is unstated, 0.5 vague, 0.85 has no weighty decision left. goal: what it does, and for whom. constraint: limits, and what is left out. success: whether what was decided could be tested.${hasCode ? ' context: where it fits in the code.' : ''} Assumptions and open questions add nothing.
conflicts: the ids of two entries that cannot both hold, a project rule included, and why in plain words. Usually none.${canSearch ? "\nwebQuery: a search with nothing private in it, only if the answer is an outside fact, such as a service's limit; else empty." : ''}`;
}

function shapeFor(state: Interview, canSearch: boolean) {
  const ratings = z.object(projectTypeOf(state) === 'brownfield' ? { ...RATINGS, context: Rating } : RATINGS);
  return {
    // Nothing reads these. A model that must write them down finds more than one that is told to think of them.
    guesses: list(line(100), 12),
    ...AGENDA_SHAPE,
    questions: list(z.object({ decision: line(40), ...questionShape(state) }), 3),
    ratings: absentWhileReading(ratings),
    conflicts: list(z.object({ older: line(8), newer: line(8), reason: line(160) }), 1),
    ...(canSearch && { webQuery: line(120) }),
  };
}
type Reply = z.infer<z.ZodObject<ReturnType<typeof shapeFor>>>;

/** One call gives the open decisions, the next questions and the ratings. Only look-ups and a search add to it. */
export async function plan(turn: ModelTurn): Promise<Plan> {
  const { state, model, search } = turn;
  let shown = '';
  let sentBack: Reply | undefined;
  const reply = await askWithCode(
    turn,
    {
      name: 'next_question',
      instructions: instructionsFor(projectTypeOf(state) === 'brownfield', search !== undefined),
      shape: shapeFor(state, search !== undefined),
      request: planningRequest(state),
      isDone: ({ questions }) => questions.some(isUsable),
    },
    {
      onText(text) {
        const question = withoutInventedLinks(firstQuestionIn(text), state);
        if (question !== '' && question !== shown) turn.showQuestion((shown = question));
      },
      check(candidate) {
        if (!candidate.ratings) return 'ratings are missing';
        // It gets one more try at a question. After that the checklist stands in.
        const flaw = sentBack ? undefined : lackIn(candidate, state, model.name);
        if (flaw) sentBack = candidate;
        return flaw;
      },
    },
  ).catch((error: unknown) => {
    if (sentBack && isUnusableReply(error)) return sentBack;
    throw error;
  });
  return {
    ratings: checkedRatings(reply.ratings ?? {}, state),
    decisions: decisionsIn(reply, state),
    size: reply.size,
    conflicts: reply.conflicts.flatMap((conflict) => checkedConflict(conflict, state)),
    ...(await searchTheWeb(turn, line(120).parse(reply.webQuery))),
  };
}

function firstQuestionIn(replySoFar: string): string {
  const at = replySoFar.indexOf('"questions"');
  return at < 0 ? '' : textSoFar(replySoFar.slice(at), 'question');
}

/** The open decisions, each with its new question or else its queued one. */
function decisionsIn({ decisions, questions }: Reply, state: Interview): OpenDecision[] {
  const listed = openDecisions(decisions, state);
  const usable = questions
    .filter(isUsable)
    .map((proposed) => ({ id: concernOf(proposed.decision || proposed.question, state), proposed }));
  // A weak model writes a question and forgets to list it.
  const unlisted = usable
    .filter(({ id }) => listed.every((decision) => decision.id !== id))
    .map(({ id, proposed }): OpenDecision => ({
      id,
      title: shorten(withoutInventedLinks(proposed.question, state), 160).replace(/[?？]$/, ''),
      weighty: false,
    }));
  return [...listed, ...unlisted].flatMap((decision) => {
    const proposed = usable.find(({ id }) => id === decision.id)?.proposed;
    const question = proposed
      ? questionFrom(proposed, decision, state)
      : state.agenda.find(({ id }) => id === decision.id)?.question;
    // An answer may leave part of its decision open, so only the same words again are a repeat.
    if (question)
      return isRepeat(state, { concern: '', text: question.text }) ? [] : { ...decision, question };
    const wasPutOff = state.rounds.some(
      ({ concern, outcome, waived }) => concern === decision.id && (outcome === 'open' || waived),
    );
    return wasPutOff ? [] : decision;
  });
}

function lackIn(reply: Reply, state: Interview, author: string): string | undefined {
  const decisions = decisionsIn(reply, state);
  const weighty = decisions.filter((decision) => decision.weighty);
  const wanted = decisions.find(({ id }) => id === state.wantedDecision);
  if (wanted && !wanted.question) return `the user wants "${wanted.id}" next, and it has no question`;
  if (weighty.length > 0)
    return weighty.some(({ question }) => question) ? undefined : 'no weighty decision has a new question';
  if (
    decisions.some(({ question }) => question) ||
    wouldPass(state, { ratings: reply.ratings ?? {}, author, estimate: false })
  )
    return undefined;
  return 'it asks nothing, yet the interview cannot close. Ask about what you rated below 0.85, or about what code still needs';
}

function checkedRatings(ratings: Record<string, z.infer<typeof Rating>>, state: Interview): Ratings {
  return Object.fromEntries(
    Object.entries(ratings).map(([dimension, { clarity, justification }]) => [
      dimension,
      {
        clarity,
        justification:
          shorten(withoutInventedLinks(justification, state), 240) || 'The model gave no reason.',
      },
    ]),
  );
}

/** The model's order is not trusted, and only an answer since the last plan can have brought a new conflict. */
function checkedConflict(conflict: Conflict, state: Interview): Conflict[] {
  const [older, newer] = state.ledger
    .filter(({ id }) => id === conflict.older || id === conflict.newer)
    .sort((a, b) => (a.round ?? -1) - (b.round ?? -1));
  const since = Math.min(state.plannedAtRound ?? 0, state.rounds.length - 1);
  if (!older || newer?.round === undefined || newer.round < since) return [];
  return [
    { older: older.id, newer: newer.id, reason: shorten(withoutInventedLinks(conflict.reason, state), 240) },
  ];
}

async function searchTheWeb(turn: ModelTurn, query: string): Promise<Pick<Plan, 'claim' | 'notice'>> {
  const { state, search, signal } = turn;
  const concern = concernFor('research', query);
  const wasPut = state.rounds.some((round) => round.concern === concern);
  // The first question is the user's, and does not wait for a search.
  if (!search || query === '' || wasPut || state.rounds.length < 2 || mustAskUser(state)) return {};
  try {
    const finding = await research(turn, search, query);
    return finding ? { claim: { concern, source: 'research', ...finding } } : {};
  } catch (error) {
    signal.throwIfAborted();
    return { notice: `The web search failed, so the question goes to you. ${messageOf(error)}` };
  }
}
