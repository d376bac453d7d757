import * as z from 'zod';
import { isUnusableReply } from '../../../llm/faults';
import { estimateTokens } from '../../../llm/tokens';
import type { LookUp } from '../../../workspace/lookUp';
import type { Agenda } from '../../port';
import { ask } from '../ask';
import { isMeant, learn, learntShape, lookUpsShape } from '../askWithCode';
import { AGENDA_RULES, AGENDA_SHAPE, openDecisions } from '../decisions';
import { bestPlaces, budgetOf, overviewOf, shownAgain, shownLookUps } from '../dossier';
import { groundRules } from '../groundRules';
import { headOf, ledgerOf } from '../record';
import type { ModelTurn } from '../tools';

const MOST_STEPS = 4;
const MOST_LOOK_UPS = 10;
const MOST_FINDINGS = 20;
/** With fewer lines left, another look-up would show too little to be worth a call. */
const LEAST_LINES = 40;
/** No step may spend all, since what it finds decides what to read next. */
const SHARE_OF_A_STEP = 0.6;

const READ_ON = `Task: read the code before the first question, as you would before making this change yourself. Find where the behaviour lives, and follow it through: the ways in, the logic, the stored data, the other features that use the same things, and the nearest existing feature of the same kind. Ask for many look-ups at once. Search first, and then read the functions that matter rather than whole files.
Before you report, have seen every place that must change, down to the storage and out to the documents and generated files that go with such a change. Then send no lookUps, and report.`;

const REPORT = `learnt: how things work today, the weightiest first. The specification can cite only findings, so leave out nothing that a question or the builder needs, and put in nothing that is obvious. Give each file that must change a finding. Look hardest for what the user has probably not thought of.
${AGENDA_RULES}`;

const REPORT_SHAPE = { learnt: learntShape(MOST_FINDINGS), ...AGENDA_SHAPE };
const Reply = z.object({ lookUps: lookUpsShape(MOST_LOOK_UPS), ...REPORT_SHAPE });

/** Lets the model search and read over a few steps. It goes on from the look-ups that the log holds. */
export async function study(turn: ModelTurn): Promise<Agenda> {
  const { state, model } = turn;
  const budget = await budgetOf(turn);
  if (budget.linesToRead < LEAST_LINES)
    return { decisions: [], notice: `${model.name} has too small a context to read the code.` };
  const overview = await overviewOf(turn, budget);
  await turn.lookUp([], 0);
  const steps = await Promise.all(state.lookUps.map((batch) => shownAgain(turn, batch)));
  let left = budget.linesToRead - state.lookUps.flat().reduce((sum, { lines }) => sum + lines, 0);
  const linesOfStep = () => Math.min(left, Math.ceil(budget.linesToRead * SHARE_OF_A_STEP));
  const read = async (requests: LookUp[]) => {
    const results = await turn.lookUp(requests, linesOfStep());
    left -= results.reduce((sum, { lines }) => sum + lines, 0);
    steps.push(shownLookUps(requests, results));
  };

  let notice: string | undefined;
  for (;;) {
    const mayRead = steps.length < MOST_STEPS && left >= LEAST_LINES && notice === undefined;
    const request = mayRead
      ? `You may read ${left} more lines, in ${MOST_STEPS - steps.length} more steps at most. This step's look-ups share ${linesOfStep()} of them; ask again for what does not fit.`
      : 'The reading is over.';
    const reply = await askStep(turn, mayRead, (room) => {
      const head = headOf(state, room / 3) + overview;
      const tail = `${ledgerOf(state, room / 4)}\n${request}`;
      return [head, ...latestWithin(steps, room - estimateTokens(head + tail)), tail];
    });
    const lookUps = mayRead ? (reply?.lookUps.filter(isMeant) ?? []) : [];
    if (lookUps.length > 0) await read(lookUps);
    else if (mayRead && steps.length === 0 && bestPlaces(state).length > 0) {
      notice = `${model.name} asked for no code, so it was given the search's best places.`;
      await read(bestPlaces(state));
    } else if (reply) {
      await learn(turn, reply.learnt);
      return { decisions: openDecisions(reply.decisions, state), size: reply.size, notice };
    } else
      return {
        decisions: [],
        notice: `${model.name} gave no usable report on the code, so it goes on with the code itself.`,
      };
  }
}

/** Undefined when the reply is unusable, since the interview can do without a report. */
async function askStep(
  turn: ModelTurn,
  mayRead: boolean,
  input: (room: number) => string[],
): Promise<z.infer<typeof Reply> | undefined> {
  const task = { name: 'code_reading', shared: groundRules(turn.state) };
  try {
    if (mayRead)
      return await ask(turn, { ...task, instructions: `${READ_ON}\n${REPORT}`, reply: Reply }, input);
    return {
      lookUps: [],
      ...(await ask(
        turn,
        {
          ...task,
          instructions: `Task: report on the code that you have read.\n${REPORT}`,
          reply: z.object(REPORT_SHAPE),
        },
        input,
      )),
    };
  } catch (error) {
    if (isUnusableReply(error)) return undefined;
    throw error;
  }
}

function latestWithin(steps: string[], tokens: number): string[] {
  let left = tokens;
  return steps
    .toReversed()
    .filter((step) => (left -= estimateTokens(step)) >= 0)
    .reverse();
}
