import * as z from 'zod';
import { Dimension } from '../../ambiguity/policy';
import { readMarkers } from '../../interview/relay/answerText';
import type { Supplied } from '../../interview/relay/lead';
import type { DraftLine, Section } from '../../interview/spec/spec';
import { Problem } from '../../text/problem';
import { listOf } from '../tool';

const RECORDS = { behaviour: 'decision', limits: 'constraint', proof: 'criterion' } as const;

const GivenFinding = z.object({
  kind: z.enum(['change', 'interaction', 'convention', 'trap']).default('interaction'),
  text: z.string().describe('How it works today, and what follows for this change'),
  file: z.string(),
  line: z.number(),
  quote: z.string().describe('Copied from that line'),
});

const Answer = z.object({
  question: z.string(),
  answer: z
    .string()
    .default('')
    .describe("The user's words. For a picked option, that option's whole sentence"),
  about: z
    .enum(['behaviour', 'limits', 'proof'])
    .default('behaviour')
    .describe('limits: what is left out, must stay, or is bounded. proof: an example to check'),
  choice: z
    .enum(['skip', 'delegate', 'later'])
    .optional()
    .describe("Does not apply, builder's choice, or decide later"),
  statements: z
    .array(
      z.object({
        quote: z.string().describe('Copied from the answer'),
        kind: z.enum(['decision', 'constraint', 'non-goal', 'criterion', 'fact', 'reason']),
        text: z.string().optional().describe('The point as a sentence that stands alone'),
        replaces: z.array(z.string()).optional().describe('The ids of the entries that it takes back'),
      }),
    )
    .default([])
    .describe(
      'Your reading. Needed only where the answer holds reasons, asides or non-goals, or changes an earlier one',
    ),
});

const Line = z.object({
  text: z.string(),
  rests_on: z.array(z.string()).describe('Ids of ledger entries and findings'),
});
const lines = (description: string) => z.array(Line).default([]).describe(description);

const Specification = z.object({
  title: z.string().describe('Two to five words. It names the file'),
  goal: z.string().describe('One sentence'),
  today: lines(
    'The present behaviour that the change alters, in a line or two. The citation is added for you',
  ),
  requirements: lines(
    'Each decision, standing alone. One that rests only on findings is shown as a proposal: use those to settle what nobody was asked about',
  ),
  non_goals: lines('The name of each thing that the user ruled out'),
  left_to_builder: lines('Only what the user left to the builder'),
  criteria: z
    .array(Line.extend({ kind: z.enum(['new', 'guard', 'by-person']).default('new') }))
    .describe(
      'For each decided behaviour, a situation and its observable result. Each rests on something that the user decided. guard: it holds today and must go on holding',
    ),
  fields: z
    .array(Line.extend({ name: z.string(), type: z.string(), required: z.boolean().default(true) }))
    .default([])
    .describe('Only new data that the user decided on'),
  places: z
    .array(
      Line.extend({ file: z.string().optional().describe('By default, that of the finding it rests on') }),
    )
    .default([])
    .describe(
      'The plan, in the order of building: for each file to change or create, exactly how, with each trap and its remedy',
    ),
});

/** The arguments by which an agent leads the interview itself. */
export const LEAD_ARGUMENTS = {
  findings: listOf(GivenFinding)
    .optional()
    .describe('What you learnt by reading the code. Each quote is checked'),
  answers: listOf(Answer).optional().describe('Your own questions, with what the user answered'),
  open_decisions: listOf(z.string())
    .optional()
    .describe('What you have still to ask, in a few words each. The gate stays shut while any is listed'),
  ratings: z
    .partialRecord(Dimension, z.number().min(0).max(1))
    .optional()
    .describe('Your rating of how clear each dimension is. What the answers support caps it'),
  audit: listOf(
    z.object({
      severity: z.enum(['high', 'medium', 'low']),
      text: z.string(),
      question: z.string().optional(),
      options: z.array(z.string()).max(4).default([]),
    }),
  )
    .optional()
    .describe(
      'What a last hard look found; [] if nothing. A high finding is asked, a medium one shown at the review',
    ),
  spec: Specification.optional().describe(
    "The specification, once nothing weighty is open. Each number in a line must be in an entry or finding that it rests on, or in that entry's question",
  ),
};
type LeadArguments = z.output<z.ZodObject<typeof LEAD_ARGUMENTS>>;

function usersWords(answer: string): string {
  const { text = '', source } = readMarkers(answer);
  if (source === 'user') return text;
  throw new Problem('needs-user', "answers holds only the user's words. Send what you found as findings.");
}

function draftOf(spec: z.output<typeof Specification>): Supplied['spec'] {
  const lineIn =
    (section: Section) =>
    ({ text, rests_on }: z.output<typeof Line>): DraftLine => ({ section, text, restsOn: rests_on });
  return {
    title: spec.title,
    goal: spec.goal,
    goalRestsOn: [],
    lines: [
      ...spec.today.map(lineIn('context')),
      ...spec.requirements.map(lineIn('requirement')),
      ...spec.non_goals.map(lineIn('non-goal')),
      ...spec.left_to_builder.map(lineIn('builder')),
      ...spec.criteria.map((line) => ({
        ...lineIn('criterion')(line),
        guards: line.kind === 'guard',
        byPerson: line.kind === 'by-person',
      })),
      ...spec.fields.map(({ name, type, required, ...line }) => ({
        ...lineIn('field')(line),
        field: { name, type, required },
      })),
      ...spec.places.map((line) => ({ ...lineIn('place')(line), file: line.file })),
    ],
  };
}

/** Undefined when the call has none of these arguments. */
export function suppliedIn({
  findings,
  answers,
  open_decisions,
  ratings,
  audit,
  spec,
}: LeadArguments): Supplied | undefined {
  // Some models send every list, empty.
  if ([findings, answers, open_decisions, audit].every((list) => !list?.length) && !ratings && !spec)
    return undefined;
  const justification = 'As the coding agent rated it.';
  return {
    findings: (findings ?? []).map(({ kind, text, ...evidence }) => ({ kind, text, evidence })),
    answers: (answers ?? []).map(({ question, answer, about, choice, statements }) => ({
      question,
      text: usersWords(answer),
      records: RECORDS[about],
      choice,
      statements: statements.map((statement) => ({ ...statement, text: statement.text ?? statement.quote })),
    })),
    decisions: open_decisions,
    ratings:
      ratings &&
      Object.fromEntries(
        Object.entries(ratings).map(([name, clarity]) => [name, { clarity, justification }]),
      ),
    audit,
    spec: spec && draftOf(spec),
  };
}
