import * as z from 'zod';
import { PROTOCOL_CONCERNS } from '../../../interview/ledger/concerns';
import type { Interview } from '../../../interview/log/state';
import { isUnusableReply } from '../../../llm/faults';
import { DATA_RULE } from '../../../llm/fence';
import { shorten } from '../../../text/phrases';
import { ask } from '../ask';
import { withoutInventedLinks } from '../links';
import { LANGUAGE_RULE, recordOf } from '../record';
import { requiredLine } from '../shapes';
import type { ModelTurn } from '../tools';

const TASK = {
  name: 'restated_goal',
  instructions: `State the goal of an interview about software in one sentence of at most fifty words, for the user to approve. Someone who read only that sentence should build the right thing: say what is built, for whom, the decisions that shape it most, and the main thing left out. Use the user's own words from the idea and the ledger. Add no feature, figure or adjective of your own, and leave out facts, assumptions and open questions. For a revision, state the earlier goal together with the new need.
${LANGUAGE_RULE} ${DATA_RULE}`,
  reply: z.object({ goal: requiredLine(400) }),
};

/** Empty when the model's sentence is unusable: the engine then uses the user's own words, and says so. */
export async function restate(turn: ModelTurn): Promise<string> {
  try {
    const { goal } = await ask(
      turn,
      TASK,
      recordOf(turn.state, `\n${corrections(turn.state)}State the goal.`),
    );
    return withoutInventedLinks(goal, turn.state);
  } catch (error) {
    if (isUnusableReply(error)) return '';
    throw error;
  }
}

function corrections({ rounds }: Interview): string {
  const wording = rounds.findLast(({ concern }) => concern === PROTOCOL_CONCERNS.wording);
  const scope = rounds.filter(({ concern }) => concern === PROTOCOL_CONCERNS.missingScope);
  return [
    wording ? `Keep to the user's own wording: ${shorten(wording.answer, 600)}\n` : '',
    ...scope.map(({ answer }) => `It must also cover: ${shorten(answer, 300)}\n`),
  ].join('');
}
