import * as z from 'zod';
import type { LaneAdvice, Note } from '../../../interview/ledger/advice';
import type { Question } from '../../../interview/ledger/question';
import { DATA_RULE } from '../../../llm/fence';
import { messageOf } from '../../../text/problem';
import { ask } from '../ask';
import { Citation } from '../citation';
import { dossierOf } from '../dossier';
import { LANGUAGE_RULE } from '../groundRules';
import { laneOf, notesFrom, openQuestion } from '../lanes';
import { recordOf } from '../record';
import { line, list } from '../shapes';
import type { ModelTurn } from '../tools';
import { measure } from './measure';
import { research } from './research';

const taskFor = (canSearch: boolean) => ({
  name: 'advice',
  instructions: `You advise a user who is about to answer a question about software that they want built. Each note is one short sentence that could change the answer. An empty list is better than an obvious note.
code: findings about the code that bear on the question, each with its citation.
contrarian: a hidden assumption, a vague term or a risky default.
architecture: an effect on ownership, interfaces or rollout.
draft: the simplest safe answer that fits the ledger, as the user would type it.${canSearch ? '\nwebQuery: a search, only if a current outside fact would change the answer; else empty. Put nothing private in it.' : ''}
${LANGUAGE_RULE} ${DATA_RULE}`,
  reply: z.object({
    code: list(z.object({ note: line(200), ...Citation.shape }), 2),
    contrarian: list(line(200), 2),
    architecture: list(line(200), 1),
    draft: line(300),
    ...(canSearch && { webQuery: line(120) }),
  }),
});

/** One call serves four lanes. The web and data lanes cost more only when they have a tool. */
export async function advise(turn: ModelTurn, question: Question): Promise<LaneAdvice[]> {
  const { state, search, data = [] } = turn;
  // The findings are enough for a note, and advice may be asked for at every question.
  const dossier = { ...(await dossierOf(turn)), overview: '', code: '' };
  const reply = await ask(turn, taskFor(!!search), recordOf(state, `\n${openQuestion(question)}`, dossier));

  const lookUp = async () => {
    const query = line(120).parse(reply.webQuery);
    const found = search && query ? await research(turn, search, query) : undefined;
    return found ? [found] : [];
  };
  const toolLanes = await Promise.all([
    search ? attempted(turn, 'web', lookUp) : notRun('web', 'No web search is enabled.'),
    data.length > 0
      ? attempted(turn, 'data', () => measure(turn, data, question))
      : notRun('data', 'No data tool is enabled.'),
  ]);
  return [
    laneOf(
      'code',
      reply.code.flatMap(({ note, ...evidence }) => notesFrom([note], state, { evidence })),
    ),
    ...toolLanes,
    laneOf('contrarian', notesFrom(reply.contrarian, state)),
    laneOf('simplifier', notesFrom([reply.draft], state, { draft: true })),
    laneOf('architecture', notesFrom(reply.architecture, state)),
  ];
}

/** A tool that fails costs only its own lane. */
async function attempted({ signal }: ModelTurn, lane: LaneAdvice['lane'], work: () => Promise<Note[]>) {
  try {
    return laneOf(lane, await work());
  } catch (error) {
    signal.throwIfAborted();
    return notRun(lane, messageOf(error));
  }
}

function notRun(lane: LaneAdvice['lane'], reason: string): Promise<LaneAdvice> {
  return Promise.resolve({ lane, status: 'not-run', reason, notes: [] });
}
