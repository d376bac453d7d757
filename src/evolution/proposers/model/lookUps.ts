import * as z from 'zod';
import { line, list } from '../../../interviewers/model/shapes';
import { askFor, type Asking, type Task } from '../../../llm/askFor';
import type { ChatModel } from '../../../llm/chatModel';
import { fenced } from '../../../llm/fence';
import { estimateTokens, startWithin } from '../../../llm/tokens';
import type { Evidence } from '../../../workspace/evidence';
import { LookUp } from '../../../workspace/lookUp';
import type { Step } from '../port';

const MOST_ROUNDS = 3;
const LINES_PER_LOOK_UP = 150;
/** The share of a model's room that what it looked up may take. */
const SHARE_OF_ROOM = 0.3;

export const LookUps = list(
  LookUp.extend({ path: line(300), text: line(200), from: z.number().catch(0), to: z.number().catch(0) }),
  6,
);

export const LOOK_UP_RULES = `look_ups: code that you must see before you can reply, usually none. If you ask for any, the rest of this reply is set aside, and you are asked again with the results. "search" finds the literals in text, with | between several, under path ("" is everywhere). "read" shows the file at path, from line to line, or the declaration that text names. "list" shows a folder.`;

/** A place that a model cites. The quote is what gets checked. */
export const CITATION = { file: line(300), line: z.number().catch(0), quote: line(240) };

/** The place as the workspace has it, or undefined when the quote is not in that file. */
export async function checkedCitation(
  { workspace }: Step,
  { file, line: number, quote }: Evidence,
): Promise<Evidence | undefined> {
  const found = quote === '' ? undefined : await workspace.locate({ file, line: number, quote });
  return found?.quote ? found : undefined;
}

/** Asks until the model wants to see no more code, or has had its rounds. Every look-up goes through the workspace. */
export async function askWithLookUps<Value extends { look_ups: LookUp[] }>(
  model: ChatModel,
  task: Task<Value>,
  input: (room: number) => string[],
  step: Step & Pick<Asking<Value>, 'check'>,
): Promise<Value> {
  const seen: string[] = [];
  for (let round = 0; ; round += 1) {
    const isLast = round === MOST_ROUNDS;
    const inputWithResults = (room: number) => {
      const results = seen.map((text) =>
        fenced('look-up', startWithin(text, (room * SHARE_OF_ROOM) / seen.length)),
      );
      const closing = [
        ...results,
        isLast ? 'No more look-ups can be made. Reply with what you have.' : '',
      ].join('\n');
      return [...input(room - estimateTokens(closing)), `\n${closing}`];
    };
    const check = (value: Value) => {
      if (value.look_ups.length === 0) return step.check?.(value);
      // A reply that still asks for code may have judged nothing, and must not read as "nothing found".
      return isLast ? 'no more look-ups can be made, so look_ups must be empty' : undefined;
    };
    const reply = await askFor(model, task, inputWithResults, { ...step, check });
    if (reply.look_ups.length === 0) return reply;
    for (const request of reply.look_ups) {
      const options = { maxLines: LINES_PER_LOOK_UP, signal: step.signal };
      const { text, refused } = await step.workspace.lookUp(request, options);
      seen.push(
        `${[request.action, request.path, request.text].filter(Boolean).join(' ')}:\n${refused ?? text}`,
      );
    }
  }
}
