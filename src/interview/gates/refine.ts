import type { Surface } from '../../session/reply';
import { Problem } from '../../text/problem';
import type { Statement } from '../ledger/entry';
import { recordAnswer, statementFor } from '../ledger/record';
import { type Answer, type InterviewEvent, type Reading, RefineEdit } from '../log/events';
import type { Interview } from '../log/state';
import { ideaReplacedBy } from './begin';
import { BACK, type Gate } from './gate';

const SECTIONS: [title: string, kinds: Statement['kind'][]][] = [
  ['Decision', ['decision', 'criterion', 'assumption', 'open-question']],
  ['Reasoning', ['reason']],
  ['Constraints', ['constraint']],
  ['Out of scope', ['non-goal']],
  ['Codebase context', ['fact']],
];
const MARKS: Partial<Record<Statement['kind'], string>> = {
  criterion: 'Criterion: ',
  assumption: 'Assumption: ',
  'open-question': 'Still open: ',
};

const EDITS = {
  'add-constraint': {
    label: 'Add to Constraints',
    asks: 'Which constraint should be added?',
    kind: 'constraint',
  },
  'add-non-goal': { label: 'Add to Out of scope', asks: 'What should be out of scope?', kind: 'non-goal' },
  'add-context': { label: 'Add context', asks: 'What context should be added?', kind: 'fact' },
  rewrite: { label: 'Rewrite', asks: 'How should your answer read?', kind: undefined },
} as const;

function sectionsOf({ statements, leftOut }: Reading) {
  const sections = SECTIONS.map(([title, kinds]) => ({
    title,
    items: kinds
      .flatMap((wanted) => statements.filter(({ kind }) => kind === wanted))
      .map(({ kind, text }) => (MARKS[kind] ?? '') + text),
  }));
  return leftOut.length > 0 ? [...sections, { title: 'Left out of the ledger', items: leftOut }] : sections;
}

/** Without `refinedOn`, the answer was short enough to skip the gate. */
export function acceptReading(
  state: Interview,
  answer: Answer,
  reading: Reading,
  refinedOn?: Surface,
): InterviewEvent[] {
  const { question, replaces, picked, surface } = answer;
  const words = [picked[0]?.quote, answer.text, ...reading.additions].filter(Boolean).join('\n');
  const { statements } = reading;
  const recorded = recordAnswer(state, {
    question,
    replaces,
    answer: words,
    statements,
    surface,
    ...(refinedOn && { refinedOn }),
  });
  return [...ideaReplacedBy(state, answer), ...recorded];
}

function edited(
  answer: Answer,
  reading: Reading,
  edit: RefineEdit,
  text: string,
  surface: Surface,
): InterviewEvent[] {
  const { kind } = EDITS[edit];
  if (!kind) return [{ type: 'answered', answer: { ...answer, text, surface, refine: true } }];
  const statements = [...reading.statements, statementFor(answer.question, kind, text, text)];
  const leftOut = reading.leftOut.filter((part) => !text.includes(part));
  return [{ type: 'answerRead', reading: { statements, leftOut, additions: [...reading.additions, text] } }];
}

export const refiningGate: Gate<'refining'> = {
  prompt: ({ answer, reading }, state) => ({
    kind: 'refine',
    dimension: answer.question.dimension,
    text: `This is how I read your ${state.rounds.length === 0 ? 'brief' : 'answer'}. Is anything missing or wrong?`,
    why: 'Nothing counts until you accept it.',
    sections: sectionsOf(reading),
    ...(reading.notice && { notice: reading.notice }),
    choices: [
      { id: 'accept', label: 'Send as-is' },
      ...RefineEdit.options.map((id) => ({ id, label: EDITS[id].label })),
    ],
    acceptsText: false,
  }),

  decide({ answer, reading }, state, { choice, text, surface }) {
    const edit = RefineEdit.safeParse(choice?.id).data;
    if (edit)
      return text === undefined
        ? [{ type: 'editRequested', edit }]
        : edited(answer, reading, edit, text, surface);
    if (text === undefined) return acceptReading(state, answer, reading, surface);
    return new Problem(
      'needs-choice',
      `Say where the text belongs: send it with one of ${RefineEdit.options.join(', ')}.`,
    );
  },
};

export const editingGate: Gate<'editing'> = {
  prompt: ({ answer, reading, edit }) => ({
    kind: 'text',
    dimension: answer.question.dimension,
    text: EDITS[edit].asks,
    why: 'Your exact words are kept.',
    ...(edit === 'rewrite'
      ? { prefill: [answer.text, ...reading.additions].join('\n') }
      : { sections: sectionsOf(reading) }),
    choices: [BACK],
    acceptsText: true,
  }),

  decide: ({ answer, reading, edit }, _state, { choice, text, surface }) =>
    choice || text === undefined ? [{ type: 'wentBack' }] : edited(answer, reading, edit, text, surface),
};
