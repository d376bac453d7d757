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
  today: list(Line, 2),
  requirements: list(Line, 40),
  proposals: list(Line, 3),
  nonGoals: list(Line, 10),
  leftToBuilder: list(Line.extend({ suggestion: line(200) }), 10),
  criteria: list(Line.extend({ kind: z.enum(['new', 'guard', 'by-person']).catch('new') }), 30),
  fields: list(
    z.object({ name: line(60), type: line(40), required: z.boolean().catch(true), ...Line.shape }),
    20,
  ),
  places: list(z.object({ file: line(200), text: line(600), restsOn }), 14),
});

const INSTRUCTIONS = `Task: write the specification. The user approves it word for word, and the builder gets nothing else. First build the change in your head, file by file, and note each point at which you had to choose. A reviewer wants three things of the page:
- It is exact. It gives the names, formats, formulas and full lists of cases, never "reserved characters" or "as appropriate". It leaves nothing hanging: a risk is named only together with what to do about it, and "leave it as it is" is an answer.
- It asks for the change that was decided, and no more. Each extra check, restriction, message or repair nearby is work that nobody ordered, however sensible. Before you reply, read your lines against each other and against the answers: none may narrow, qualify or contradict another.
- It says each thing once, in about 450 words for one feature, of which the requirements get nearly half. A reader who meets a rule again under criteria or places stops reading. Write tersely, in plain words, with code names in backticks. Use no ids and no word of the interview.
restsOn: the ids of the entries and findings behind a line, the main one first. Code checks that a line says what they say, that its numbers are in them, and that each decision has a requirement, non-goal or criterion resting on it. So keep every name, number, condition and negation that the user gave, and outside places, proposals and suggestions make up no values. An option that was not picked is no requirement and no non-goal. Keep it out of the plan too, unless the user restated it or left it to the builder, or what they did pick cannot be built without it.
title: two to five words that name the change, such as "Export orders as CSV".
goal: one sentence on what will be true, and for whom. It rests on the idea's entry, which then needs no other line.
today: the present behaviour that this change alters, in one short line. The citation is added for you.
requirements: the decisions as plain statements of behaviour. A builder who read nothing else must get it right. Gather all that the answers say on a topic into one line, with its exceptions, and order the lines as a user meets them. State each rule outright: name every field and parameter with its default, list the cases that a word such as "all" or "as today" stands for in this code, and say what stays unchanged where a builder might change it. Add no decision.
proposals: the cases that nobody was asked about and that the builder cannot avoid settling, such as a step beside the new one failing, or the thing being gone or there already. Settle each as the code treats its nearest case today, by the way that needs least code. A proposal chooses how decided behaviour turns out, and adds none. At most three, the weightiest, each resting on a finding, and worded as a firm rule in one short sentence. Propose nothing that the user ruled out, and nothing that only leaves existing code alone.
nonGoals: what the user ruled out or put off, as names, related ones in one line. A thing that stands here is not excluded again in a requirement.
leftToBuilder: only what the user left to the builder and no other answer settles, one point to a line. text names the point as a short noun phrase, in the words of its question or options, so that a stranger knows what is open; leave out a point that nobody would wonder about, if another line rests on its entry. suggestion is the choice that adds least, and so never a new limit or check, as an instruction that can be read alone. Your places follow it without saying it again.
criteria: few, each in at most 15 words, as a test's title would be: one concrete case and what is seen. Together they try each decided behaviour, so let one case try several. Choose the boundary or the combination that a wrong build would fail, and never retell a requirement. kind is guard if it holds today and must go on holding, and by-person if no test could check it.
fields: only data that this change adds to what is stored, or to the body of a request or response, and that the user decided on. Usually none. text is a few words.
places: the plan, in the order of building, in about 150 words. One for each file with real work in it; a file that only follows from it, such as a translation, a generated file or its command, is named in that one's text. Then one for the documents, and one for the tests with the command that runs them. text does not repeat the path or a requirement, or say that the file is new. It gives only what a good builder would not see at once: the function to reuse, the exact formula, the trap with its remedy. It builds only what the lines above call for, and holds no rule that a user or a caller would notice: move such a rule up.`;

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
    // Only the engine looks for the files of places.
    const lines = first.lines.filter(({ section }) => section !== 'place');
    return (
      checkDraft(state, commission, { ...first, lines })
        .faults.slice(0, 8)
        .join('; ') || undefined
    );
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
    .map(
      (note) =>
        `The audit noticed this, which calls for a proposal only if a decision would fail without one: ${note}\n`,
    )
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
      ...reply.leftToBuilder.map((given) => ({
        ...lineIn('builder')(given),
        suggestion: clean(given.suggestion),
      })),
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
