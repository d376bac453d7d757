import { sentences } from '../../src/text/phrases';
import type { Received } from './scriptedServer';

const SUBJECTS =
  `refund invoice receipt voucher dispute payout ledger basket coupon tariff parcel courier warehouse supplier
  catalogue barcode discount deposit wallet currency statement reminder subscription licence warranty return exchange
  auction rental booking donation bundle preorder backorder wishlist review rating membership referral giftcard
  instalment surcharge rebate quota pickup`.split(/\s+/);
const KINDS = ['decision', 'constraint', 'criterion'];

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
  ratings: 'next_question',
  statements: 'answer_statements',
  findings: 'audit',
  fields: 'seed_draft',
  goal: 'restated_goal',
  ok: 'connection_test',
  draft: 'advice',
  researcher: 'lateral_review',
  finding: 'research_finding',
  metric: 'measurement',
};

/**
 * A script for a model that does each task soundly. An object in `changes` is laid over that task's reply,
 * and a function may give another reply altogether. `audit` stands for all three lanes.
 */
export function soundModel(changes: Record<string, any> = {}) {
  let plans = 0;
  const replies = {
    next_question: () => ({
      question: questionFor(++plans),
      why: 'The builder would have to guess.',
      options: [
        { label: `Keep the ${SUBJECTS[plans % SUBJECTS.length]} unchanged`, recommended: true },
        { label: 'Send it to a manager', recommended: false },
      ],
      topic: SUBJECTS[plans % SUBJECTS.length],
      answerKind: KINDS[plans % KINDS.length],
      concern: '',
      ratings: ratingsAt(0.5),
      conflicts: [],
      webQuery: '',
    }),
    answer_statements: (prompt: string) => ({
      statements: sentences(prompt.split(/\n(?:Answer|Brief): /)[1]).map((quote) => ({
        quote,
        kind: /^When/.test(quote)
          ? 'criterion'
          : /must|stays/.test(quote)
            ? 'constraint'
            : /today/.test(quote)
              ? 'fact'
              : 'decision',
        text: '',
      })),
    }),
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
    restated_goal: (prompt: string) => ({ goal: /^Idea: (.*)/m.exec(prompt)![1] }),
    seed_draft: () => ({ name: 'Payments', description: 'Payments of a customer', fields: [], criteria: [] }),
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
