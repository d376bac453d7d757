import * as z from 'zod';
import type { Note } from '../../../interview/ledger/advice';
import type { Question } from '../../../interview/ledger/question';
import { DATA_RULE, fenced } from '../../../llm/fence';
import { objectsIn } from '../../../llm/replyText';
import { untilAborted } from '../../../llm/retry';
import { shorten } from '../../../text/phrases';
import { ask } from '../ask';
import { LANGUAGE_RULE } from '../groundRules';
import { headOf } from '../record';
import { line } from '../shapes';
import type { DataTool, ModelTurn } from '../tools';

const TASK = {
  name: 'measurement',
  instructions: `A user is about to answer a question about software that they want built. Decide whether one measurement, taken with one of the listed tools, would inform the answer: a count, a size, a rate or a duration. Only read: never create, change or delete anything.
tool: the tool's name, or empty if no measurement would help, which is usual.
input: the tool's input, as JSON in a string.
metric: what is measured, in a few words. ${LANGUAGE_RULE}
${DATA_RULE}`,
  reply: z.object({ tool: line(80), input: z.string().meta({ maxLength: 600 }).catch(''), metric: line(80) }),
};

/** The note is the tool's own output. No model rewords a figure. */
export async function measure(turn: ModelTurn, tools: DataTool[], question: Question): Promise<Note[]> {
  const catalogue = tools.map(
    ({ name, description, inputSchema }) =>
      `${name}: ${shorten(description, 300)}\nInput: ${JSON.stringify(inputSchema ?? {})}`,
  );
  const reply = await ask(
    turn,
    TASK,
    (room) => [
      `${fenced('tools', catalogue.join('\n'))}\n${headOf(turn.state, room / 3)}`,
      `Question: ${question.text}`,
    ],
    {
      check: ({ tool, input }) =>
        tool && input && objectsIn(input).length === 0 ? 'input is not a JSON object' : undefined,
    },
  );
  const tool = tools.find(({ name }) => name === reply.tool);
  if (!tool) return [];
  const [input = {}] = objectsIn(reply.input) as object[];
  const text = shorten(await untilAborted(tool.run(input, turn.signal), turn.signal), 400);
  const measurement = {
    metric: reply.metric || question.topic,
    tool: tool.name,
    takenAt: new Date().toISOString(),
  };
  return text ? [{ text, measurement }] : [];
}
