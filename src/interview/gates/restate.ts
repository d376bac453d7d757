import { yesOrNo } from '../../language/yesOrNo';
import { Problem } from '../../text/problem';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Question } from '../ledger/question';
import type { Purpose } from '../log/events';
import type { Interview } from '../log/state';
import { gateBlockers } from '../scoring/scoring';
import { changesSinceParent } from '../spec/revision';
import { allBlockingFindings, missingLanes } from './audit';
import type { Gate } from './gate';
import { askForText, plainQuestion } from './text';

const MOST_LOOPS = 2;
const PICK_INSTEAD =
  'Typed words never write the seed. Pick "Yes, generate seed", or say what is wrong or missing.';

const TARGETED = plainQuestion({
  concern: PROTOCOL_CONCERNS.targeted,
  topic: 'The goal',
  records: 'decision',
  text: 'The sentence keeps missing what you mean. If the work could achieve only one thing, what must it be?',
  why: 'Rewording has not closed the gap, so something about the goal itself is still unsaid.',
  options: [
    { label: 'Every acceptance criterion passes, whatever the wording of the goal' },
    { label: 'The original idea works from end to end, and the rest is secondary' },
  ],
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

/** Everything between an interview and its seed, apart from the user's yes. */
export function closingBlockers(state: Interview): string[] {
  const gate = gateBlockers(state);
  const findings = allBlockingFindings(state).map(({ text }) => `The audit found: ${text}`);
  const unaudited = gate.length === 0 && missingLanes(state).length > 0;
  return [...gate, ...findings, ...(unaudited ? ['The audit has not passed yet'] : [])];
}

export const approvingGate: Gate<'approving'> = {
  prompt: ({ goal, notice }, state) => ({
    kind: 'restate',
    dimension: 'goal',
    text: 'Would someone who read only this sentence build what you have in mind?',
    proposal: goal,
    why: 'The seed will quote your answers word for word, and it is meant to be committed.',
    ...(notice && { notice }),
    ...(state.header.parent && { sections: changesSinceParent(state, goal) }),
    choices: [
      { id: 'accept', label: 'Yes, generate seed' },
      { id: 'adjust-wording', label: 'Adjust wording' },
      { id: 'missing-scope', label: 'Missing scope' },
    ],
    acceptsText: true,
  }),

  decide({ goal }, state, { choice, text, surface }) {
    if (choice?.id === 'accept') {
      if (text !== undefined) {
        return new Problem(
          'needs-choice',
          'A yes takes no text. Send the text with adjust-wording or missing-scope, or say yes alone.',
        );
      }
      const blockers = closingBlockers(state);
      if (blockers.length > 0)
        return new Problem('gate-closed', `The seed cannot be written yet. ${blockers.join('. ')}.`);
      return [{ type: 'approved', goal, surface }];
    }
    if (!choice && yesOrNo(text)) return [{ type: 'restated', goal, notice: PICK_INSTEAD }];
    if (text === undefined && correctionsRunning(state) >= MOST_LOOPS)
      return [{ type: 'questionAsked', question: TARGETED }];
    return choice?.id === 'adjust-wording'
      ? askForText(rewording(state), goal, text, surface)
      : askForText(MISSING_SCOPE, '', text, surface);
  },
};
