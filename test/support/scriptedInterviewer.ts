import type { Question } from '../../src/interview/ledger/question';
import { builtInInterviewer } from '../../src/interviewers/builtin/builtInInterviewer';
import type { Interviewer } from '../../src/interviewers/port';
import { engineFor, Talk } from './interviews';

const TOPICS = [
  { dimension: 'goal', track: 'scope', records: 'decision' },
  { dimension: 'constraint', track: 'constraints', records: 'constraint' },
  { dimension: 'success', track: 'verification', records: 'criterion' },
] as const;

/** Questions go round goal, constraint and success. */
export function questionFor(number: number, parts: Partial<Question> = {}): Question {
  return {
    concern: `topic-${number}`,
    topic: 'Topic',
    text: `Question ${number}?`,
    why: 'It matters.',
    options: [{ label: 'Plain paper receipts' }, { label: 'Emailed receipts', recommended: true }],
    evidence: [],
    ...TOPICS[(number - 1) % TOPICS.length],
    ...parts,
  };
}

export function rated(clarity: number) {
  const rating = { clarity, justification: 'Looks fine.' };
  return { goal: rating, constraint: rating, success: rating, context: rating };
}

/** A plan that asks one question, which does not keep the gate shut. */
export function asking(question: Question, ratings: any = rated(0.95), parts = {}) {
  return {
    ratings,
    decisions: [{ id: question.concern, title: question.topic, weighty: false, question }],
    ...parts,
  };
}

/** A model that rates everything 0.95 and finds no fault, unless told otherwise. */
export function flatterer(overrides: Partial<Interviewer> = {}): Interviewer {
  return {
    ...builtInInterviewer,
    name: 'flatterer',
    estimates: false,
    plan: async ({ state }) => asking(questionFor(state.rounds.length)),
    read: async (_turn, { text, question: { records, dimension, track } }) => ({
      statements: [{ kind: records, text, quote: text, dimension, track }],
    }),
    audit: async () => ({ ready: true, findings: [] }),
    ...overrides,
  };
}

export const IDEA = 'Track library loans';

/** Enough, in the order of the flatterer's questions, to open the gate in a greenfield project. */
export const REAL_ANSWERS = [
  'Librarians record each loan at the front desk',
  'It must run offline on the desk computer',
  'Scanning a barcode creates a loan that is due in 21 days',
  'Members can renew their own books from a kiosk',
  'Records must be kept for seven years',
  'The overdue report lists every book past its date',
];

export function talkWith(interviewer = flatterer(), files = {}, options = {}) {
  return Talk.start(engineFor(files, { model: async () => interviewer, ...options }), IDEA);
}

/** An interview that has passed the score, and stands wherever the audit leaves it. */
export async function pastTheScore(interviewer = flatterer(), options = {}) {
  const talk = await talkWith(interviewer, {}, options);
  for (const answer of REAL_ANSWERS) if (!talk.view.score?.ready) await talk.say(answer);
  return talk;
}

export const SHOP = {
  'package.json': JSON.stringify(
    {
      name: 'shop',
      dependencies: { express: '^5.1.0', jsonwebtoken: '^9.0.0' },
      devDependencies: { vitest: '^3.0.0' },
    },
    null,
    2,
  ),
  'src/auth.js': `import jwt from 'jsonwebtoken';\n\nexport function requireLogin(request) {\n  const token = request.headers.authorization.replace('Bearer ', '');\n  request.user = jwt.verify(token, key);\n}\n`,
};
