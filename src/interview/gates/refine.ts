import { refuseQuestion } from '../../session/refuseQuestion';
import type { Surface } from '../../session/reply';
import { Problem } from '../../text/problem';
import { questionAnsweredBy } from '../ledger/changeOfMind';
import { recordAnswer, statementFor } from '../ledger/record';
import { type Answer, type InterviewEvent, type Reading, RefineEdit } from '../log/events';
import type { Interview } from '../log/state';
import { ideaReplacedBy } from './begin';
import { BACK, type GateOf } from './gate';
import { linesOfReading, sectionsOfReading, withLineEdits } from './refineLines';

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

/** Without `refinedOn`, the answer was short enough to skip the gate. */
export function acceptReading(
  state: Interview,
  answer: Answer,
  reading: Reading,
  refinedOn?: Surface,
): InterviewEvent[] {
  const { question, replaces, picked, surface } = answer;
  const said = [...new Set(picked.map(({ quote }) => quote)), answer.text].join('\n');
  const standing = (reading.struck ?? []).reduce((rest, part) => rest.replace(part, '[withdrawn]'), said);
  const words = [standing, ...reading.additions].join('\n');
  const { statements } = reading;
  const answered = questionAnsweredBy(state, question, statements);
  const recorded = recordAnswer(state, {
    question: answered,
    replaces,
    answer: words,
    statements,
    surface,
    ...(refinedOn && { refinedOn }),
  });
  const stillOpen = answered === question ? [] : [{ type: 'decisionWanted', id: question.concern } as const];
  return [...ideaReplacedBy(state, answer), ...stillOpen, ...recorded];
}

function edited(
  answer: Answer,
  reading: Reading,
  edit: RefineEdit,
  text: string,
  surface: Surface,
): InterviewEvent[] | Problem {
  const { kind } = EDITS[edit];
  if (!kind) return [{ type: 'answered', answer: { ...answer, text, surface, refine: true } }];
  const statements = [...reading.statements, statementFor(answer.question, kind, text, text)];
  const leftOut = reading.leftOut.filter((part) => !text.includes(part));
  const additions = [...reading.additions, text];
  return (
    refuseQuestion(text) ?? [{ type: 'answerRead', reading: { ...reading, statements, leftOut, additions } }]
  );
}

export const refiningGate: GateOf<'refining'> = ({ answer, reading }, state) => ({
  prompt: {
    kind: 'refine',
    dimension: answer.question.dimension,
    text: `This is how I read your ${state.rounds.length === 0 ? 'brief' : 'answer'}. Is anything missing or wrong?`,
    why: 'Nothing counts until you accept it.',
    reading: linesOfReading(state, answer, reading),
    sections: sectionsOfReading(state, reading),
    ...(reading.notice && { notice: reading.notice }),
    evidence: [],
    choices: [
      { id: 'accept', label: 'Send as-is' },
      ...RefineEdit.options.map((id) => ({ id, label: EDITS[id].label })),
    ],
    acceptsText: false,
  },

  decide({ choice, edits, text, surface }) {
    const edit = RefineEdit.safeParse(choice?.id).data;
    if (edit)
      return text === undefined
        ? [{ type: 'editRequested', edit }]
        : edited(answer, reading, edit, text, surface);
    if (text !== undefined)
      return new Problem(
        'needs-choice',
        `Say where the text belongs: send it with one of ${RefineEdit.options.join(', ')}.`,
      );
    const changed = withLineEdits(state, answer, reading, edits);
    if (changed instanceof Problem) return changed;
    return choice
      ? acceptReading(state, answer, changed, surface)
      : [{ type: 'answerRead', reading: changed }];
  },
});

export const editingGate: GateOf<'editing'> = ({ answer, reading, edit }, state) => ({
  prompt: {
    kind: 'text',
    dimension: answer.question.dimension,
    text: EDITS[edit].asks,
    why: 'Your exact words are kept.',
    ...(edit === 'rewrite'
      ? { prefill: [answer.text, ...reading.additions].join('\n') }
      : { sections: sectionsOfReading(state, reading) }),
    evidence: [],
    choices: [BACK],
    acceptsText: true,
  },
  decide: ({ choice, text, surface }) =>
    choice || text === undefined ? [{ type: 'wentBack' }] : edited(answer, reading, edit, text, surface),
});
