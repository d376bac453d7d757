import * as z from 'zod';
import type { ProjectType } from '../../../ambiguity/policy';
import { isUsableRating, type Ratings } from '../../../ambiguity/score';
import type { Conflict } from '../../../interview/ledger/question';
import { mustAskUser } from '../../../interview/ledger/routes';
import { type Interview, projectTypeOf } from '../../../interview/log/state';
import { DATA_RULE } from '../../../llm/fence';
import { textSoFar } from '../../../llm/replyText';
import { shorten } from '../../../text/phrases';
import { messageOf } from '../../../text/problem';
import { rankConcerns } from '../../builtin/rankConcerns';
import type { Plan } from '../../port';
import { agendaText, chooseQuestion, shortlist } from '../agenda';
import { ask } from '../ask';
import { Citation, codeForIdea, furtherCode } from '../code';
import { withoutInventedLinks } from '../links';
import { concernFor, QUESTION_RULES, QUESTION_SHAPE } from '../questionFrom';
import { LANGUAGE_RULE, recordOf } from '../record';
import { line, list } from '../shapes';
import type { ModelTurn } from '../tools';
import { research } from './research';

const Rating = z.object({
  justification: line(120),
  clarity: z.number().refine(isUsableRating, 'must be from 0 to 1').meta({ minimum: 0, maximum: 1 }),
});
const RATINGS = { goal: Rating, constraint: Rating, success: Rating };

function taskFor(projectType: ProjectType, canSearch: boolean) {
  const hasCode = projectType === 'brownfield';
  return {
    name: 'next_question',
    instructions: `You interview a user about software that they want built, until a coding agent could build it without guessing. Ask the one question whose answer would change the implementation most. Take it from the ranked concerns and make it specific to this idea, or raise a weightier one. Never ask what the ledger or the code settles, or what was asked before.
${QUESTION_RULES}
concern: the id of the ranked concern, or empty.
ratings: clarity from 0 to 1 of what the user has said, each justified in a few words. 0.2 is unstated, 0.5 vague, 0.8 buildable, 1 complete. goal: who needs what. constraint: limits and non-goals. success: testable results, and how they are checked.${hasCode ? ' context: where it fits in the code.' : ''} Assumptions and open questions add nothing.
conflicts: ids of entries that cannot both hold, usually none.${canSearch ? "\nwebQuery: a search with nothing private in it, only if the answer is an outside fact, such as a service's limit; else empty." : ''}${hasCode ? '\nevidence: lines of the code shown that bear on the question, quoted exactly.' : ''}
${LANGUAGE_RULE} ${DATA_RULE}`,
    reply: z.object({
      ...QUESTION_SHAPE,
      concern: line(40),
      ratings: z.object(hasCode ? { ...RATINGS, context: Rating } : RATINGS),
      conflicts: list(z.object({ older: line(8), newer: line(8), reason: line(160) }), 1),
      ...(canSearch && { webQuery: line(120) }),
      ...(hasCode && { evidence: list(Citation, 2) }),
    }),
  };
}

/** One call gives the question and the ratings. Only a search adds to it. */
export async function plan(turn: ModelTurn): Promise<Plan> {
  const { state } = turn;
  const ranked = rankConcerns(state);
  const offered = shortlist(ranked);
  const [code, further] = await Promise.all([codeForIdea(turn), furtherCode(turn, lastAnswer(state))]);
  const input = recordOf(state, `\n${further}${agendaText(offered, state)}`, { code, withQuestions: true });
  let shown = '';
  const reply = await ask(turn, taskFor(projectTypeOf(state), !!turn.search), input, {
    onText(text) {
      const question = withoutInventedLinks(textSoFar(text, 'question'), state);
      if (question !== shown) turn.showQuestion((shown = question));
    },
  });

  const cited = list(Citation, 2).parse(reply.evidence);
  const chosen = chooseQuestion(reply, cited, ranked, state);
  const found = await lookUp(turn, line(120).parse(reply.webQuery));
  const notice = [chosen.notice, found.notice].filter(Boolean).join(' ');
  return {
    ratings: checkedRatings(reply.ratings, state),
    question: chosen.question,
    conflicts: reply.conflicts.flatMap((conflict) => checkedConflict(conflict, state)),
    ...(found.claim && { claim: found.claim }),
    ...(notice && { notice }),
  };
}

function lastAnswer({ rounds }: Interview): string {
  return rounds.length > 1 ? shorten(rounds.at(-1)?.answer ?? '', 400) : '';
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

/** The model's order is not trusted, and only the last answer can have brought a new conflict. */
function checkedConflict(conflict: Conflict, state: Interview): Conflict[] {
  const [older, newer] = state.ledger
    .filter(({ id }) => id === conflict.older || id === conflict.newer)
    .sort((a, b) => (a.round ?? -1) - (b.round ?? -1));
  if (!older || !newer || newer.round !== state.rounds.at(-1)?.number) return [];
  return [
    { older: older.id, newer: newer.id, reason: shorten(withoutInventedLinks(conflict.reason, state), 240) },
  ];
}

async function lookUp(turn: ModelTurn, query: string): Promise<Pick<Plan, 'claim' | 'notice'>> {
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
