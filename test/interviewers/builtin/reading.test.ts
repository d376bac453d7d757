import { describe, expect, it } from 'vitest';
import { initialState } from '../../../src/interview/log/state';
import { readFields } from '../../../src/interviewers/builtin/readFields';
import { readAnswer } from '../../../src/interviewers/builtin/reading/readAnswer';
import { situationOf } from '../../../src/interviewers/builtin/situation';

const QUESTIONS = {
  idea: { concern: 'idea', records: 'decision', dimension: 'goal' },
  decision: { concern: 'x', records: 'decision', dimension: 'goal' },
  data: { concern: 'x.data', records: 'decision', dimension: 'goal' },
  constraint: { concern: 'x', records: 'constraint', dimension: 'constraint' },
  'non-goal': { concern: 'x', records: 'non-goal', dimension: 'constraint' },
  criterion: { concern: 'x', records: 'criterion', dimension: 'success' },
  check: { concern: 'general.check', records: 'decision', dimension: 'success' },
};

function read(asked: string, text: string, wording = '?') {
  const question = { ...QUESTIONS[asked], topic: 'Topic', track: 'scope', text: wording };
  const statements = readAnswer(
    { text, question } as any,
    situationOf(initialState({ idea: 'Add payments' } as any)),
  );
  for (const { quote } of statements) expect(text).toContain(quote);
  return statements;
}

it.each([
  ['decision', 'Stripe', ['decision: Topic: Stripe']],
  [
    'decision',
    'Use Stripe because we already have an account, but no refunds for now. Never store card numbers.',
    [
      'decision: Topic: Use Stripe',
      'reason: because we already have an account',
      'non-goal: refunds',
      'constraint: Never store card numbers.',
    ],
  ],
  ['decision', 'Customers must be able to pay by card', ['decision: Customers must be able to pay by card']],
  ['decision', 'Mark the order as done', ['decision: Mark the order as done']],
  ['decision', 'We already use Redis for sessions.', ['fact: We already use Redis for sessions.']],
  ['constraint', 'No new dependencies', ['constraint: No new dependencies']],
  ['constraint', 'If it fails, it must keep the draft', ['constraint: If it fails, it must keep the draft']],
  [
    'constraint',
    'Chargebacks and store credit are out of scope.',
    ['non-goal: Chargebacks and store credit'],
  ],
  [
    'non-goal',
    'refunds, invoices and gift cards',
    ['non-goal: refunds', 'non-goal: invoices', 'non-goal: gift cards'],
  ],
  [
    'criterion',
    'A negative tip is refused. No order is made in that case.',
    ['criterion: A negative tip is refused. No order is made in that case.'],
  ],
  [
    'idea',
    'Add a checker.\nWhether a link that answers with 403 counts as "gone" or not: no\nA missing file exits with code 2',
    [
      'decision: Add a checker.',
      'decision: Whether a link that answers with 403 counts as "gone" or not: no',
      'criterion: A missing file exits with code 2',
    ],
  ],
  ['non-goal', 'Apple Pay', ['non-goal: Apple Pay']],
  [
    'non-goal',
    'budget alerts, anything that uses the network, a size limit',
    ['non-goal: budget alerts', 'non-goal: anything that uses the network', 'non-goal: a size limit'],
  ],
  ['constraint', 'Python, no dependencies', ['constraint: Topic: Python', 'constraint: No dependencies']],
  ['criterion', 'second one is ignored', ['criterion: Topic: second one is ignored']],
  [
    'decision',
    'All items, their labels and their links.',
    ['decision: Topic: All items, their labels and their links.'],
  ],
  ['decision', 'Points expire after a year', ['decision: Points expire after a year']],
  ['non-goal', "We won't support Windows yet", ['non-goal: Windows']],
  ['non-goal', 'Never store card numbers', ['constraint: Never store card numbers']],
  ['non-goal', 'It runs on Node 20', ['constraint: It runs on Node 20']],
  ['non-goal', 'Responses arrive within 2 seconds', ['constraint: Responses arrive within 2 seconds']],
  ['non-goal', '응답 시간은 2초 이내여야 합니다.', ['constraint: 응답 시간은 2초 이내여야 합니다.']],
  [
    'criterion',
    'A declined card never marks the order paid',
    ['criterion: A declined card never marks the order paid'],
  ],
  ['criterion', 'Submitting twice charges only once.', ['criterion: Submitting twice charges only once.']],
  [
    'decision',
    'Exclude retries from the seed.\nConstraints (user-stated):\n- None stated',
    ['non-goal: retries'],
  ],
  [
    'idea',
    "Add a lookup. It's for agents who have to query by hand. I'll call it done if a known email shows five orders.",
    [
      'decision: Add a lookup.',
      "decision: It's for agents who have to query by hand.",
      "criterion: I'll call it done if a known email shows five orders.",
    ],
  ],
  ['non-goal', "Don't touch the mobile app", ["constraint: Don't touch the mobile app"]],
  ['constraint', 'on the server', ['constraint: Topic: on the server']],
  [
    'criterion',
    'Decision: A paid order shows a receipt\n\nReasoning: Buyers ask for one. It saves support time.\n\nOut of scope: none',
    [
      'criterion: A paid order shows a receipt',
      'reason: Buyers ask for one.',
      'reason: It saves support time.',
    ],
  ],
  [
    'check',
    'npm test passes, including a new case for a declined card',
    ['criterion: npm test passes, including a new case for a declined card', 'decision: Topic: npm test'],
  ],
  ['check', 'The receipt shows the exact total', ['criterion: The receipt shows the exact total']],
  [
    'idea',
    'Add a converter. Out of scope: Excel, a GUI. It must run offline. Success: a bad row exits with code 2.',
    [
      'decision: Add a converter.',
      'non-goal: Excel',
      'non-goal: a GUI',
      'constraint: It must run offline.',
      'criterion: A bad row exits with code 2.',
    ],
  ],
  [
    'idea',
    '# Leave\r\n\r\n## Users\r\n- Managers\r\n\r\n## Out of scope\r\n* Payroll\r\n\r\n## Open questions\r\n1. Which holidays count?',
    [
      'decision: Leave',
      'decision: Users: Managers',
      'non-goal: Payroll',
      'open-question: Which holidays count?',
    ],
  ],
  [
    'idea',
    'Add leave.\n\nOut of scope:\n- Payroll\n\nManagers approve each request from their own list.',
    [
      'decision: Add leave.',
      'non-goal: Payroll',
      'decision: Managers approve each request from their own list.',
    ],
  ],
  [
    'idea',
    '# Lists\n\nBuyers lose their carts. They call support. We want to give them a list. Sales expects this to help.\n\n## Not in this release\n- Emails',
    [
      'decision: Lists',
      'reason: Buyers lose their carts.',
      'reason: They call support.',
      'decision: We want to give them a list.',
      'reason: Sales expects this to help.',
      'non-goal: Emails',
    ],
  ],
])('reads a %s answer: %j', (asked, text, expected) => {
  expect(read(asked, text).map(({ kind, text }) => `${kind}: ${text}`)).toEqual(expected);
});

it.each([
  ['check', 'npm test', { by: 'command', command: 'npm test' }],
  ['check', './scripts/smoke.sh --all', { by: 'command', command: './scripts/smoke.sh --all' }],
  [
    'check',
    'Each criterion gets a Vitest test, and `npm test` must pass.',
    { by: 'runner', runner: 'vitest' },
  ],
  ['check', 'pytest', { by: 'runner', runner: 'pytest' }],
  ['idea', 'Add tax. Done when: 10 gives 12. Tests with pytest.', { by: 'runner', runner: 'pytest' }],
  ['check', 'I will try it by hand', { by: 'person' }],
  [
    'criterion',
    'It is done when pytest tests/test_pay.py passes.',
    { by: 'command', command: 'pytest tests/test_pay.py' },
  ],
  ['criterion', 'Running `convert a.csv` prints 3 rows', undefined],
  ['idea', 'Add tax.\n## Testing\n```sh\nmake test\n```', { by: 'command', command: 'make test' }],
])('finds the check in a %s answer: %j', (asked, text, check) =>
  expect(read(asked, text).at(-1)?.check).toEqual(check),
);

describe('fields', () => {
  const check = (fields: any[] = []) =>
    fields.map(({ name, type, required }) => `${name}${required ? '' : '?'} ${type}`).join(', ');

  it.each([
    [
      'a payment has an amount, a currency and a status (pending, paid)',
      'payment.amount number, payment.currency string, payment.status enum',
    ],
    [
      'For each book we store the title, a dueDate and an optional rating.',
      'book.title string, book.due_date date, book.rating? number',
    ],
    [
      'Invoice: id, total (in cents), a list of lines',
      'invoice.id string, invoice.total integer, invoice.lines array',
    ],
    ['예약에는 이름, 시작 시간, 금액이 있다.', '예약.이름 string, 예약.시작_시간 datetime, 예약.금액 number'],
    [
      'An item has the price when it was added, and the date it was added',
      'item.price number, item.date_added date',
    ],
    [
      'Un gasto tiene un importe, una fecha y un pagador',
      'gasto.importe number, gasto.fecha date, gasto.pagador string',
    ],
    ['Stripe, PayPal and Adyen', ''],
    ['The page has to load and show a header', ''],
    ['Admins see a list of payments with their state', ''],
  ])('in %j', (text, expected) => expect(check(readFields(text, 'item'))).toBe(expected));

  it.each([
    [
      'data',
      'species, nickname, last watered at',
      'payment.species string, payment.nickname string, payment.last_watered_at datetime',
    ],
    [
      'data',
      '- amount: integer, in cents\n- kind: card or bank',
      'payment.amount integer, payment.kind enum',
    ],
    [
      'idea',
      'Add leave.\n## Data\n### Employee\n| Field | Type |\n| --- | --- |\n| name | text |\n| days | int |',
      'employee.name string, employee.days integer',
    ],
    ['idea', 'Add loans.\nA loan has:\n- a due date\n- a fee', 'loan.due_date date, loan.fee number'],
  ])('in a %s answer: %j', (asked, text, expected) =>
    expect(check(read(asked, text).flatMap(({ fields }) => fields ?? []))).toBe(expected),
  );

  it('lists the values of a choice', () => {
    expect(
      readFields('An order has a total and a state (new, paid or void)', 'item')[1].description,
    ).toContain('new, paid, void');
  });
});

it.each(['a', 'a ', 'a, ', '(', '`a', ' ', '\n', '# a\n', '- a has a b, ', 'No x. ', '가 ', '| a '])(
  'reads 200,000 characters of %j',
  (unit) => expect(read('idea', `Idea ${unit.repeat(199_000 / unit.length)} end`).length).toBeGreaterThan(0),
);

it.each([
  ['Can it be undone?', { kind: 'decision', text: 'Can it be undone? No' }],
  ['Is it private, or shared?', { kind: 'open-question', text: 'Is it private, or shared? No' }],
  ['What happens then?', { kind: 'open-question', text: 'What happens then? No' }],
])('a bare no to "%s" is kept with its question', (question, statement) =>
  expect(read('decision', 'no', question)).toMatchObject([statement]),
);
