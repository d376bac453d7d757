import { yesOrNo } from '../../language/yesOrNo';
import type { Input } from '../../session/gate';
import type { Prompt } from '../../session/prompt';
import { capitalise } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Question } from '../ledger/question';
import type { Purpose } from '../log/events';
import type { Interview } from '../log/state';
import { specUnderReview } from '../spec/plainSpec';
import { changesSinceParent } from '../spec/revision';
import { shownSpec } from '../spec/shownSpec';
import type { Spec } from '../spec/spec';
import { auditNotes, closingBlockers } from './audit';
import type { Decision, GateOf } from './gate';
import { correctSpec } from './reviewEdits';
import { askForText, plainQuestion } from './text';

const MOST_LOOPS = 2;
const PICK_INSTEAD =
  'Typed words never write the seed. Pick "Yes, generate seed", or say what is wrong or missing.';

const TARGETED = plainQuestion({
  concern: PROTOCOL_CONCERNS.targeted,
  topic: 'The goal',
  needsStatement: true,
  records: 'decision',
  text: 'The sentence keeps missing what you mean. If the work could achieve only one thing, what must it be?',
  why: 'Rewording has not closed the gap, so something about the goal itself is still unsaid.',
});

function correctionsRunning({ rounds }: Interview): number {
  const since = rounds.findLastIndex(({ concern }) => concern === PROTOCOL_CONCERNS.targeted);
  const corrections: string[] = [PROTOCOL_CONCERNS.wording, PROTOCOL_CONCERNS.missingScope];
  return rounds.slice(since + 1).filter(({ concern }) => corrections.includes(concern)).length;
}

/** A third correction that came with its text is recorded first. The targeted question follows it. */
export function targetedQuestionAfter(state: Interview): Question | undefined {
  return correctionsRunning(state) > MOST_LOOPS ? TARGETED : undefined;
}

function rewording({ ledger }: Interview): Purpose {
  const concern = PROTOCOL_CONCERNS.wording;
  const text = 'How should the goal read?';
  const question = plainQuestion({
    concern,
    topic: 'Goal',
    records: 'decision',
    text,
    why: 'Edit the sentence, or write your own.',
  });
  const earlier = ledger.filter((entry) => entry.concern === concern && entry.kind === 'decision');
  return { question, replaces: earlier.map(({ id }) => id) };
}

const MISSING_SCOPE: Purpose = {
  question: plainQuestion({
    concern: PROTOCOL_CONCERNS.missingScope,
    topic: 'Also in scope',
    records: 'decision',
    text: 'What is missing from the goal?',
    why: 'Name what must be included, or what must be left out.',
  }),
  replaces: [],
};

/** What the user should know before approving, and that is no line of the specification. */
function notesAtReview(state: Interview, spec: Spec): NonNullable<Prompt['sections']> {
  const notes = [
    { title: 'The audit also noticed', items: auditNotes(state) },
    {
      title: 'Not asked, so the builder will decide',
      items: state.agenda.map(({ title }) => capitalise(title)),
    },
    { title: 'Risks that you accepted', items: state.acceptedRisks.map(({ text }) => text) },
  ];
  return [
    ...(state.header.parent ? changesSinceParent(state, spec) : []),
    ...notes.filter(({ items }) => items.length > 0),
  ];
}

export const approvingGate: GateOf<'approving'> = ({ goal, notice }, state) => {
  const spec = specUnderReview(state, goal);
  return {
    prompt: {
      kind: 'restate',
      dimension: 'goal',
      text: 'Would someone who read only this build what you have in mind?',
      proposal: goal,
      spec: shownSpec(state, spec),
      why: 'It is written word for word as you see it. The seed will also quote your answers, and it is meant to be committed.',
      ...(notice && { notice }),
      sections: notesAtReview(state, spec),
      evidence: [],
      choices: [
        { id: 'accept', label: 'Yes, generate seed' },
        { id: 'adjust-wording', label: 'Adjust wording' },
        { id: 'missing-scope', label: 'Missing scope' },
      ],
      acceptsText: true,
    },

    decide(input) {
      const { choice, edits, text, surface } = input;
      if (choice?.id === 'accept') return approve(state, spec, input);
      if (edits.length > 0) return correctSpec(state, spec, edits, surface);
      if (!choice && yesOrNo(text)) return [{ type: 'restated', goal, notice: PICK_INSTEAD }];
      if (text === undefined && correctionsRunning(state) >= MOST_LOOPS)
        return [{ type: 'questionAsked', question: TARGETED }];
      return choice?.id === 'adjust-wording'
        ? askForText(rewording(state), goal, text, surface)
        : askForText(MISSING_SCOPE, '', text, surface);
    },
  };
};

function approve(state: Interview, spec: Spec, { edits, text, surface }: Input): Decision {
  if (text !== undefined)
    return new Problem(
      'needs-choice',
      'A yes takes no text. Send the text with adjust-wording or missing-scope, or say yes alone.',
    );
  if (edits.some((edit) => Object.keys(edit).some((key) => key !== 'id' && key !== 'keep')))
    return new Problem(
      'bad-edit',
      'A yes can only keep proposals. Send other edits alone first, and approve what comes back.',
    );
  const blockers = closingBlockers(state);
  if (blockers.length > 0)
    return new Problem('gate-closed', `The seed cannot be written yet. ${blockers.join('. ')}.`);
  const kept = new Set(edits.filter(({ keep }) => keep).map(({ id }) => id));
  const lines = spec.lines.map((line) =>
    line.proposal && kept.has(line.id) ? { ...line, proposal: false } : line,
  );
  return [
    { type: 'specWritten', spec: { ...spec, lines } },
    { type: 'approved', goal: spec.goal, surface },
  ];
}
