import * as z from 'zod';
import { auditNotes } from '../../../interview/gates/audit';
import { PROTOCOL_CONCERNS } from '../../../interview/ledger/concerns';
import type { Interview } from '../../../interview/log/state';
import { checkDraft } from '../../../interview/spec/checkDraft';
import type { Commission, DraftLine, Section, SpecDraft } from '../../../interview/spec/spec';
import { isUnusableReply } from '../../../llm/faults';
import { ask } from '../ask';
import { dossierOf } from '../dossier';
import { groundRules } from '../groundRules';
import { withoutInventedLinks } from '../links';
import { recordOf } from '../record';
import { line, list } from '../shapes';
import type { ModelTurn } from '../tools';

const restsOn = list(line(8), 8);
const Line = z.object({ text: line(360), restsOn });

const Reply = z.object({
  title: line(60),
  goal: line(320),
  goalRestsOn: restsOn,
  today: list(Line, 5),
  requirements: list(Line, 40),
  proposals: list(Line, 4),
  nonGoals: list(Line, 10),
  leftToBuilder: list(Line, 10),
  criteria: list(Line.extend({ kind: z.enum(['new', 'guard', 'by-person']).catch('new') }), 30),
  fields: list(
    z.object({ name: line(60), type: line(40), required: z.boolean().catch(true), ...Line.shape }),
    20,
  ),
  places: list(z.object({ file: line(200), text: line(520), restsOn }), 12),
});

const INSTRUCTIONS = `Task: write the specification. The user approves it word for word, and the builder gets nothing else. It is one page that a reviewer would accept: each line stands alone, is about this change, and says something that no other line does. Use no ids and no word of the interview in a text.
restsOn: the ids of the entries and findings behind a line, the main one first. Code checks that each line says what they say, that each of its numbers is in them, and that each decision has a line. So keep every name, number, condition and negation that the user gave, and make up no example values. An option that was not picked is no decision.
title: two to five words that name the change, such as "Export orders as CSV".
goal: one sentence on what will be true, and for whom.
today: at most five facts about the code as it is now that the builder must know and might miss, and that no place below says. The citation is added for you.
requirements: each decision as a plain statement of behaviour, related points together and in a sensible order. Say outright what a reader could otherwise get wrong.
proposals: at most four things that nobody was asked about, and that the code shows this change must also do or leave intact. Only what any maintainer would agree to: where they might want it otherwise, guess nothing, here or in a place. Each rests on a finding, and reads "X does this today, so the change must do that". Propose nothing that the user ruled out or left to the builder.
nonGoals: all that the user ruled out or put off, also within an option that they picked, each as the name of the thing left out.
leftToBuilder: only what the user left to the builder, as the name of that decision.
criteria: a situation and the result that can be observed, as a test would check it. Together they cover each decided behaviour. One scenario may cover several, and none merely repeats a requirement. kind is guard if it holds today and must go on holding, and by-person if no test could check it.
fields: only data that this change adds to what is stored or sent, and that the user decided on. Usually none.
places: the plan for the builder, in the order of building, one for each file that must change, the tests' and the documents' included. file is one that you have read or that a finding cites; name a new file in the text of the place that uses it. text says exactly what changes there, in one to three sentences with the functions to change or reuse and the trap to avoid, and does not repeat the path.`;

/** Undefined when the model's reply is unusable: the engine then uses the user's own words, and says so. */
export async function write(turn: ModelTurn, commission: Commission): Promise<SpecDraft | undefined> {
  const { state } = turn;
  const task = {
    name: 'specification',
    shared: groundRules(state),
    instructions: INSTRUCTIONS,
    reply: Reply,
  };
  const dossier = await dossierOf(turn);
  let first: SpecDraft | undefined;
  // What code finds wrong goes back to the model once. The engine mends what is wrong after that.
  const check = (reply: z.infer<typeof Reply>) => {
    if (first) return undefined;
    first = draftFrom(reply, state);
    return checkDraft(state, commission, first).faults.slice(0, 8).join('; ') || undefined;
  };
  try {
    return draftFrom(
      await ask(turn, task, recordOf(state, `\n${requestFor(state, commission)}`, dossier), { check }),
      state,
    );
  } catch (error) {
    if (isUnusableReply(error)) return first;
    throw error;
  }
}

function requestFor(state: Interview, { kept, toWrite, goal, needsGoal }: Commission): string {
  const notes = auditNotes(state)
    .map((note) => `The audit noticed this, which may call for a proposal: ${note}\n`)
    .join('');
  if (goal === undefined) return notes;
  const wording = toWrite.filter(({ concern }) => concern === PROTOCOL_CONCERNS.wording).map(({ id }) => id);
  return [
    'These lines are written already and stay as they are. Do not send them again:',
    ...kept.filter(({ section }) => section !== 'stack').map(({ section, text }) => `- ${section}: ${text}`),
    `Send only the lines and criteria that these entries call for: ${toWrite.map(({ id }) => id).join(', ') || 'none'}.`,
    `The goal so far: ${goal}`,
    wording.length > 0 ? `The user has reworded the goal in ${wording.join(', ')}. Keep to their words.` : '',
    needsGoal
      ? 'Send the goal unchanged, unless it now says something that was withdrawn or lacks something central.'
      : 'Leave the title and the goal empty.',
  ]
    .filter(Boolean)
    .join('\n');
}

function draftFrom(reply: z.infer<typeof Reply>, state: Interview): SpecDraft {
  const clean = (text: string) => withoutInventedLinks(text, state);
  const lineIn =
    (section: Section) =>
    (given: z.infer<typeof Line>): DraftLine => ({
      section,
      text: clean(given.text),
      restsOn: given.restsOn,
    });
  return {
    title: clean(reply.title),
    goal: clean(reply.goal),
    goalRestsOn: reply.goalRestsOn,
    lines: [
      ...reply.today.map(lineIn('context')),
      ...reply.requirements.map(lineIn('requirement')),
      ...reply.proposals.map((given) => ({ ...lineIn('requirement')(given), proposal: true })),
      ...reply.nonGoals.map(lineIn('non-goal')),
      ...reply.leftToBuilder.map(lineIn('builder')),
      ...reply.criteria.map((given) => ({
        ...lineIn('criterion')(given),
        guards: given.kind === 'guard',
        byPerson: given.kind === 'by-person',
      })),
      ...reply.fields.map(({ name, type, required, ...given }) => ({
        ...lineIn('field')(given),
        field: { name, type, required },
      })),
      ...reply.places.map((given) => ({ ...lineIn('place')(given), file: given.file })),
    ],
  };
}
