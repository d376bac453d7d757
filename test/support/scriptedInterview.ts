import { sentences } from '../../src/text/phrases';
import type { Received } from './scriptedServer';

const SUBJECTS =
  `refund invoice receipt voucher dispute payout ledger basket coupon tariff parcel courier warehouse supplier
  catalogue barcode discount deposit wallet currency statement reminder subscription licence warranty return exchange
  auction rental booking donation bundle preorder backorder wishlist review rating membership referral giftcard
  instalment surcharge rebate quota pickup`.split(/\s+/);
const ABOUT = ['behaviour', 'limits', 'proof'];

/** A question of 117 characters that no other round shares. */
export function questionFor(round: number) {
  const [one, two] = [SUBJECTS[round % SUBJECTS.length], SUBJECTS[(round * 7 + 3) % SUBJECTS.length]];
  const text = `What should happen to the ${one} when the ${two} changes, and who is to be told about it when that has been done, if anyone at all`;
  return `${text.slice(0, 116)}?`;
}

/** An answer of 400 characters in four sentences, with words that no other round has. */
export function answerFor(round: number) {
  const word = (offset: number) =>
    `${SUBJECTS[(round * 3 + offset) % SUBJECTS.length]}${SUBJECTS[(round + offset * 5) % SUBJECTS.length]}`;
  const text = [
    `Every ${word(0)} is approved by the ${word(1)} desk before the customer sees it.`,
    `The ${word(2)} record stays linked to its ${word(3)} for the auditors.`,
    `Staff find each ${word(4)} on the ${word(5)} page, newest first.`,
    `When a ${word(6)} arrives, the ${word(7)} is marked and the ${word(8)} team gets a message, which names the customer, the order, the amount, the day, the shop, the till and the clerk who handled it`,
  ].join(' ');
  return `${text.slice(0, 399).trimEnd().padEnd(399, 's')}.`;
}

export function ratingsAt(clarity: unknown) {
  const rating = { justification: 'As far as the ledger goes', clarity };
  return { goal: rating, constraint: rating, success: rating, context: rating };
}

/** The task of a request, also where no schema names it. */
function taskOf({ task, prompt }: Pick<Received, 'task' | 'prompt'>) {
  return task ?? Object.entries(KEYS).find(([key]) => prompt.includes(`"${key}":`))?.[1];
}

const KEYS = {
  nonGoals: 'specification',
  ratings: 'next_question',
  decisions: 'code_reading',
  statements: 'answer_statements',
  ready: 'audit',
  answer: 'answer_to_user',
  ok: 'connection_test',
  draft: 'advice',
  researcher: 'lateral_review',
  finding: 'research_finding',
  metric: 'measurement',
};

/** A question as a model proposes it. */
export function proposed(decision: string, question: string, parts = {}) {
  const options = [
    { label: 'Keep it unchanged', recommended: true },
    { label: 'Send it to a manager', recommended: false },
  ];
  return {
    decision,
    question,
    why: 'The builder would have to guess.',
    about: 'behaviour',
    multiple: false,
    options,
    evidence: [],
    ...parts,
  };
}

export function listed(id: string, weighty = true) {
  return { id, title: `what happens to the ${id}`, weighty, note: '' };
}

export function lookUp(action: string, path: string, text = '') {
  return { action, path, text, from: 0, to: 0 };
}

/** The entries that a request shows. */
function entriesIn(prompt: string) {
  const lines = prompt
    .slice(prompt.indexOf('\nLedger:'))
    .matchAll(/^([A-Z]{1,2}\d+) (decision|constraint|non-goal|criterion|fact): (.*)$/gm);
  return [...lines].map(([, id, kind, text]) => ({ id, kind, text }));
}

/** Each entry in its own words, and each finding as context. After a correction, only the entries that are asked for. */
function specificationFor(prompt: string) {
  const asked = /these entries call for: (.*)\./.exec(prompt)?.[1].split(', ');
  const [idea, ...entries] = entriesIn(prompt).filter(({ kind }) => kind !== 'fact');
  const goal = /^Idea: (.*)/m.exec(prompt)![1];
  const wanted = [...(idea.text === goal ? [] : [idea]), ...entries].filter(
    ({ id }) => !asked || asked.includes(id),
  );
  const lines = (...kinds: string[]) =>
    wanted
      .filter(({ kind, text }) => kinds.includes(kind) && !text.startsWith('Left to the builder'))
      .map(({ id, text }) => ({ text, restsOn: [id] }));
  const findings = asked ? [] : [...prompt.matchAll(/^(K\d+) \w+, \S+ `.*`: (.*)$/gm)];
  return {
    title: goal.split(' ').slice(0, 5).join(' '),
    goal,
    goalRestsOn: [idea.id],
    today: findings.map(([, id, text]) => ({ text, restsOn: [id] })),
    requirements: lines('decision', 'constraint'),
    nonGoals: lines('non-goal'),
    leftToBuilder: [],
    criteria: lines('criterion').map((line) => ({ ...line, kind: 'new' })),
    fields: [],
    places: [],
  };
}

/** Reads the file that the search suggests first, and then reports its first line. */
function readingFor(prompt: string) {
  const empty = { lookUps: [], learnt: [], size: 'usual', decisions: [] };
  const file = /A keyword search for the idea suggests: ([^:]+):/.exec(prompt)?.[1];
  const [, read, line, quote] = /^# read (\S+)\n.*\n(\d+): ?(.*)/m.exec(prompt) ?? [];
  if (!read)
    return { ...empty, lookUps: file && prompt.includes('You may read') ? [lookUp('read', file)] : [] };
  return {
    ...empty,
    learnt: [
      {
        kind: 'change',
        text: `The work starts in ${read}`,
        file: read,
        line: Number(line),
        quote: quote.trim(),
        uncertain: false,
      },
    ],
  };
}

/**
 * A script for a model that does each task soundly. An object in `changes` is laid over that task's reply,
 * and a function may give another reply altogether. `audit` stands for all three lanes.
 * Its questions are never weighty, so `{ next_question: { ratings: ratingsAt(0.9) } }` and FULL_ANSWER open the gate.
 */
export function soundModel(changes: Record<string, any> = {}) {
  let plans = 0;
  const replies = {
    code_reading: readingFor,
    next_question: () => {
      const subject = SUBJECTS[++plans % SUBJECTS.length];
      const options = [
        { label: `Keep the ${subject} unchanged`, recommended: true },
        { label: 'Send it to a manager', recommended: false },
      ];
      return {
        size: 'usual',
        decisions: [listed(subject, false)],
        questions: [proposed(subject, questionFor(plans), { about: ABOUT[plans % ABOUT.length], options })],
        ratings: ratingsAt(0.5),
        conflicts: [],
        webQuery: '',
      };
    },
    answer_statements: (prompt: string) => ({
      picks: [],
      statements: sentences(prompt.split(/\n(?:Answer|Brief): /).at(-1)!).map((quote) => ({
        quote,
        kind: /^When/.test(quote)
          ? 'criterion'
          : /must|stays/.test(quote)
            ? 'constraint'
            : /today/.test(quote)
              ? 'fact'
              : 'decision',
        text: '',
        replaces: [],
        command: '',
      })),
      asks: '',
      stance: 'answers',
    }),
    answer_to_user: () => ({ answer: 'It means what happens to the money.', evidence: [] }),
    advice: () => ({
      code: [],
      contrarian: ['"Told" could mean mail or a banner.'],
      architecture: [],
      draft: 'Keep it unchanged',
      webQuery: '',
    }),
    lateral_review: () => ({
      researcher: [],
      contrarian: [],
      simplifier: ['Leave messages for later.'],
      architect: [],
    }),
    audit: () => ({ findings: [], ready: true }),
    specification: specificationFor,
    connection_test: () => ({ ok: true }),
  };
  return (request: Pick<Received, 'task' | 'prompt'>) => {
    const task = taskOf(request)!;
    const family = task.startsWith('audit') ? 'audit' : task;
    const sound = replies[family]?.(request.prompt);
    const change = changes[task] ?? changes[family];
    return typeof change === 'function' ? (change(request, sound) ?? sound) : { ...sound, ...change };
  };
}

/** Enough, in the user's own words, to lift every ceiling. */
export const FULL_ANSWER = [
  'Customers pay for an order by card at checkout.',
  'Shop staff refund a payment from the order page.',
  'Card numbers must stay with Stripe.',
  'The price in euros stays fixed after checkout.',
  'When a card is declined, the order remains unpaid and shows the reason.',
  'When a charge succeeds, the receipt is emailed within 60 seconds.',
  'Orders are created today in src/orders.js.',
].join(' ');
