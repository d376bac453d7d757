import * as z from 'zod';
import { DATA_RULE } from '../../../llm/fence';
import { ask } from '../ask';
import { LANGUAGE_RULE } from '../groundRules';
import { withoutInventedLinks } from '../links';
import { headOf } from '../record';
import { requiredLine } from '../shapes';
import type { ModelTurn } from '../tools';

const TASK = {
  name: 'term_explanation',
  instructions: `A user who is specifying software does not know a term. Explain that term alone, in two or three plain sentences, with an example from their idea. Use no other jargon. Recommend nothing, and add no requirement. If you do not know the term, say so.
${LANGUAGE_RULE} ${DATA_RULE}`,
  reply: z.object({ explanation: requiredLine(500) }),
};

export async function explain(turn: ModelTurn, term: string): Promise<string> {
  const { explanation } = await ask(turn, TASK, (room) => [headOf(turn.state, room / 2), `Term: ${term}`]);
  return withoutInventedLinks(explanation, turn.state);
}
