import * as z from 'zod';
import { type LaneAdvice, REVIEW_LANES } from '../../../interview/ledger/advice';
import type { Question } from '../../../interview/ledger/question';
import { DATA_RULE } from '../../../llm/fence';
import { ask } from '../ask';
import { LANGUAGE_RULE } from '../groundRules';
import { laneOf, notesFrom, openQuestion } from '../lanes';
import { recordOf } from '../record';
import { line, list } from '../shapes';
import type { ModelTurn } from '../tools';

const notes = list(line(200), 2);

const TASK = {
  name: 'lateral_review',
  instructions: `Step back from an interview about software to be built, and look at all of it from four sides. Give each side at most two notes of one short sentence, specific to this ledger, or none. You decide nothing.
researcher: what is taken on trust, and how the user could find out.
contrarian: the decision most likely to be wrong, and what follows if it is.
simplifier: what could be cut or put off with little loss.
architect: only if the system's shape changes (a new service, store, interface or owner), what that commits the user to.
${LANGUAGE_RULE} ${DATA_RULE}`,
  reply: z.object({ researcher: notes, contrarian: notes, simplifier: notes, architect: notes }),
};

export async function review(turn: ModelTurn, question: Question): Promise<LaneAdvice[]> {
  const reply = await ask(turn, TASK, recordOf(turn.state, `\n${openQuestion(question)}`));
  return REVIEW_LANES.map((lane) => laneOf(lane, notesFrom(reply[lane], turn.state))).filter(
    ({ lane, status }) => lane !== 'architect' || status === 'ran',
  );
}
