// Interviews as the pages get them, each in one telling state.
import type { InterviewScreen, PanelState, Prompt, View } from '../../../src/protocol';
import type { Host } from './ShownPage';
import { openView } from './viewTest';

export const CITED = { file: 'src/orders.js', line: 12, quote: "const order = { id, status: 'new' };" };
const aside = (id: string, label: string) => ({ id, label, aside: true as const });
const FINISH = aside('finish', 'Finish');

export const QUESTION: Prompt = {
  id: 'p4',
  kind: 'question',
  text: 'How large may a receipt be?',
  why: 'The limit decides where receipts can be stored.',
  choices: [
    { id: 'a', label: 'At most 10 MB', recommended: true },
    { id: 'b', label: 'At most 100 MB' },
    { id: 'c', label: 'There is no limit' },
    aside('skip', 'Does not apply'),
    aside('delegate', "Builder's choice"),
    aside('unknown', "I don't know"),
    aside('later', 'Decide later'),
    FINISH,
  ],
  acceptsText: true,
  evidence: [],
};

export const FACT: Prompt = {
  id: 'p2',
  kind: 'confirm-fact',
  text: 'An order is never changed once it is placed. Is that correct?',
  choices: [
    { id: 'accept', label: 'Yes, correct' },
    { id: 'correct', label: 'No, let me correct' },
    aside('unknown', "I don't know"),
    FINISH,
  ],
  acceptsText: true,
  evidence: [CITED],
};

const section = (id: string, title: string, binds: boolean) => ({ id, title, binds, open: true });

export const REFINE: Prompt = {
  id: 'p5',
  kind: 'refine',
  text: 'This is how I read your answer. Is anything missing or wrong?',
  why: 'Nothing counts until you accept it.',
  reading: {
    sections: [
      section('decision', 'Decision', true),
      section('reason', 'Reasoning', false),
      section('non-goal', 'Out of scope', true),
    ],
    lines: [
      { id: '1', section: 'decision', text: 'Send no confirmation email.' },
      { id: '2', section: 'decision', text: 'Customers already get too many.' },
    ],
    leftOut: ['On second thought'],
    replaceable: [
      { id: 'D7', text: 'The customer gets a confirmation email.' },
      { id: 'C8', text: 'Card numbers are never stored.' },
    ],
  },
  choices: [
    { id: 'accept', label: 'Send as-is' },
    { id: 'add-constraint', label: 'Add to Constraints' },
    { id: 'rewrite', label: 'Rewrite' },
    FINISH,
  ],
  acceptsText: false,
  evidence: [],
};

export const REVIEW: Prompt = {
  id: 'p9',
  kind: 'restate',
  text: 'Is this what you want built?',
  why: 'The seed will quote your answers word for word, and it is meant to be committed.',
  proposal: 'A customer can pay for an order by card.',
  spec: {
    title: 'Card payments',
    goal: 'A customer can pay for an order by card.',
    diff: '--- a\n+++ b\n@@ -1,2 +1,2 @@\n constraints:\n-  - Orders are free\n+  - Card numbers are never stored.\n',
    sections: [
      section('context', 'How it works today', false),
      section('requirement', 'Requirements', true),
      section('non-goal', 'Out of scope', true),
      section('criterion', 'Acceptance criteria', true),
      section('assumption', 'Assumed', false),
      section('open', 'Still open', false),
    ],
    lines: [
      {
        id: 'L1',
        section: 'context',
        text: 'src/orders.js:12: An order is created with the status new.',
        evidence: CITED,
      },
      {
        id: 'L2',
        section: 'requirement',
        text: 'Card numbers are never stored.',
        sources: [
          {
            id: 'C8',
            text: 'we must never keep card numbers',
            question: 'What must never happen?',
            round: 2,
          },
        ],
      },
      { id: 'L3', section: 'requirement', text: 'Gift vouchers can be redeemed.' },
      {
        id: 'L4',
        section: 'requirement',
        text: 'The payment route requires a login.',
        proposal: { asContext: 'Every order route requires a login.' },
        sources: [{ id: 'K1', text: 'Every order route requires a login.', evidence: CITED }],
      },
      {
        id: 'L5',
        section: 'criterion',
        text: 'A paid order has the status paid.',
        criterion: { guards: false, tag: 'ac_1f3a9c', command: 'npx vitest run -t ac_1f3a9c' },
      },
      {
        id: 'L6',
        section: 'criterion',
        text: 'The order page reads as before.',
        criterion: { guards: true, tag: 'ac_77b2e0', byPerson: true },
      },
      { id: 'L7', section: 'assumption', text: 'Prices are in euros.' },
      { id: 'L8', section: 'open', text: 'Who may give a refund?' },
    ],
  },
  sections: [
    { title: 'Notes from the audit', items: ['Nothing says what happens when the provider is down.'] },
  ],
  choices: [
    { id: 'accept', label: 'Yes, generate seed' },
    { id: 'adjust-wording', label: 'Adjust wording' },
    { id: 'missing-scope', label: 'Missing scope' },
    FINISH,
  ],
  acceptsText: true,
  evidence: [],
};

const dimension = (name: 'goal' | 'constraint' | 'success', clarity: number) => ({
  name,
  clarity,
  rating: clarity,
  weight: 0.3,
  floor: 0.7,
  justification: 'Who pays is said, but not when.',
});
const said = { track: 'scope', source: 'user' } as const;
const answered = { source: 'user', outcome: 'answered', replaced: false } as const;

export const MID_INTERVIEW: View = {
  id: 'interview_0123456789abcdef',
  revision: 12,
  title: 'Add payments',
  interviewer: 'built-in',
  projectType: 'brownfield',
  driver: 'person',
  revises: null,
  score: {
    ambiguity: 0.42,
    author: 'built-in',
    estimate: true,
    dimensions: [dimension('goal', 0.8), dimension('constraint', 0.6), dimension('success', 0.3)],
    ready: false,
    threshold: 0.2,
    milestone: 'initial',
    clarity: {},
    blockers: ['Success clarity 0.30 is below its floor of 0.70'],
    stalled: false,
    history: [0.8, 0.6, 0.42].map((ambiguity, round) => ({ round, ambiguity })),
  },
  prompt: QUESTION,
  working: null,
  revisable: true,
  ledger: [
    { id: 'D1', kind: 'decision', text: 'Add payments', round: 0, ...said },
    {
      id: 'F2',
      kind: 'fact',
      text: 'Framework: Express',
      track: 'constraints',
      source: 'code',
      autoConfirmed: true,
      evidence: { ...CITED, file: 'package.json' },
    },
    { id: 'D7', kind: 'decision', text: 'The customer gets a confirmation email.', round: 3, ...said },
    { id: 'C8', kind: 'constraint', text: 'Card numbers are never stored.', round: 2, ...said },
  ],
  rounds: [
    { number: 0, question: 'What do you want to build?', answer: 'Add payments', ...answered },
    {
      number: 1,
      question: 'What does the customer get?',
      answer: 'A text message',
      ...answered,
      replaced: true,
    },
    {
      number: 2,
      question: 'What must never happen?',
      answer: 'we must never keep card numbers',
      ...answered,
    },
    { number: 3, question: 'What does the customer get?', answer: 'A confirmation email', ...answered },
  ],
  places: [{ file: 'src/orders.js', line: 12, why: 'It names orders and prices.' }],
  study: null,
  decisions: [
    { id: 'size', title: 'how large a receipt may be', weighty: true, current: true },
    { id: 'declined', title: 'what happens when a card is declined', weighty: true, current: false },
    { id: 'refunds', title: 'who may give a refund', weighty: false, current: false },
  ],
  missing: ['One way to check that it works'],
  size: { name: 'usual', text: 'About eight questions.', chosenByUser: false },
  questionSets: [{ id: 'payments', name: 'payments' }],
  askedBack: [],
  undo: 'your last answer',
  masked: [],
  keptForProject: [],
  audit: [],
  advice: null,
  review: null,
  glossary: [],
  references: [],
  usage: { calls: 0, inputTokens: 0, outputTokens: 0 },
  notices: [],
  seed: null,
  next: '◆ Setting constraints → next: answer the question',
};

export function panelState(changes: Partial<View> = {}, screen: Partial<InterviewScreen> = {}): PanelState {
  const view = { ...MID_INTERVIEW, ...changes };
  return {
    subject: { kind: 'interview', root: '/shop', id: view.id },
    screen: {
      name: 'interview',
      view,
      ambiguity: '0.42',
      model: null,
      folder: null,
      offersAdvice: true,
      ...screen,
    },
  };
}

/** Shows the interview, with the replies and the amendments that the page has sent. */
export async function openInterview(changes: Partial<View> = {}, act?: Host<PanelState>['act']) {
  const view = await openView('interview', { state: panelState(changes), act });
  return Object.assign(view, {
    box: view.page.locator('#answer textarea'),
    replies: () => view.actions.flatMap(({ reply }) => reply ?? []),
    amendments: () => view.actions.flatMap(({ change }) => change ?? []),
  });
}
