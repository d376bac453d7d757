import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readText } from '../../../src/interviewers/builtin/reading/readText';
import { ideaIn } from '../../../src/language/ideaIn';
import { decodeLeniently, decodeText } from '../../../src/text/decode';

type Asked = Parameters<typeof readText>[1];
const IDEA: Asked = {
  concern: 'idea',
  topic: 'Idea',
  text: 'What is the idea?',
  records: 'decision',
  dimension: 'goal',
  track: 'scope',
};
const input = (name: string) => readFileSync(`test/fixtures/inputs/${name}`, 'utf8');
const lines = async (text: string, question = IDEA) =>
  (await readText(text, question)).map(({ kind, text }) => `${kind}: ${text}`);

const GOAL = 'decision: Let customers export their orders as a CSV file.';
const NON_GOALS = ['non-goal: PDF export', 'non-goal: Scheduled exports'];
const SPEED = 'criterion: An export of 10,000 orders takes under 5 seconds';

describe.each<[string, string[]]>([
  [
    'swallowed-heading.txt',
    [
      'decision: Let customers export their orders',
      'decision: The file has one row for each order placed in the last twelve months',
      ...NON_GOALS,
    ],
  ],
  ['jira.txt', [GOAL, 'criterion: The file has one row for each order', SPEED, ...NON_GOALS]],
  [
    'word.txt',
    [
      'decision: Let customers export their orders as a “CSV” file.',
      'decision: The file must have one row for each order',
      'decision: The file must have one row for each order: The row holds the customer’s name',
      ...NON_GOALS,
      SPEED,
    ],
  ],
  [
    'notion.md',
    [
      'reason: Owner: Checkout team',
      'reason: Status: In review',
      GOAL,
      'decision: The file has one row for each order',
      ...NON_GOALS,
      SPEED,
    ],
  ],
  [
    'nested-not.md',
    [
      GOAL,
      'decision: The file has one row for each order',
      'decision: The file must never include: Card numbers',
      'decision: The file must never include: Password hashes',
      'decision: Date filter',
      'non-goal: PDF export',
    ],
  ],
  [
    'github-issue.md',
    [
      GOAL,
      'criterion: The file has one row for each order',
      'criterion: The export is refused when: the customer is not logged in',
      'criterion: The export is refused when: the date range is over 365 days',
      'non-goal: PDF export',
    ],
  ],
  [
    'gherkin.md',
    [
      'decision: As a customer I want to cancel an order So that I am not charged',
      'criterion: Cancel before shipping: Given an order that is not shipped, when the customer cancels it, then the order status is "cancelled", and the payment is refunded',
      'criterion: Cancel after shipping: Given an order that is shipped, when the customer cancels it, then the request is refused with status 409, but the payment is not refunded',
    ],
  ],
])('%s', (name, expected) => {
  test('is read by its structure', async () => expect(await lines(input(name))).toEqual(expected));

  test('reads the same with a byte order mark and Windows line ends', async () =>
    expect(await lines(`\ufeff${input(name).replaceAll('\n', '\r\n')}`)).toEqual(expected));

  test('has its first decision as the goal, and a clean title', () => {
    const { goal, title } = ideaIn(input(name));
    expect(`decision: ${goal}`).toBe(expected.find((line) => line.startsWith('decision')));
    expect(title).toMatch(
      /^(Export orders as CSV|Cancel an order|Let customers export their orders( as a CSV file)?)$/,
    );
  });
});

describe('a command', () => {
  const checks = async (text: string) =>
    (await readText(text, IDEA)).flatMap(({ kind, check }) => (check ? [[kind, check]] : []));

  test('is no check where a criterion only quotes it', async () =>
    expect(await checks(input('quoted-command.md'))).toEqual([]));

  test.each([
    input('labelled.txt'),
    'Greet\n\n## Verification\n```sh\n$ sh ready.sh\n```',
    'Greet\nVerification: run `sh ready.sh`',
  ])('checks every criterion under "Verification": %#', async (text) =>
    expect(await checks(text)).toEqual([['decision', { by: 'command', command: 'sh ready.sh' }]]),
  );

  test('checks one criterion when it is indented under it', async () =>
    expect(await checks('Greet\nCriteria:\n- It prints ready\n  - Verify: `sh ready.sh`')).toEqual([
      ['criterion', { by: 'command', command: 'sh ready.sh' }],
    ]));

  test.each(['never run `make clean`', 'make sure that the page loads'])(
    'is not found in "%s"',
    async (line) => expect(await checks(`Greet\nVerification: ${line}`)).toEqual([]),
  );
});

test('every sentence of prose binds', async () => {
  const sentences = [
    'Add gift cards.',
    'Each customer has one wishlist.',
    'Adding the same product twice does nothing.',
    'Since the accountant needs it, every redemption is written to an audit log.',
    'Staff can cancel a gift card because of fraud, and the buyer is then refunded.',
  ];
  expect(await lines(sentences.join(' '))).toEqual(sentences.map((sentence) => `decision: ${sentence}`));
});

test.each<[string, string, string[]]>([
  ['notes', 'Add tags\n\nNotes\nWe tried this in 2021.', ['fact: We tried this in 2021.']],
  ['a code block', 'Add tags\n```\nmust = never\n```', ['fact: must = never']],
  [
    'a stack trace',
    'Add tags\nTypeError: x must be set\n    at tag (a.js:1:2)\nIt must not crash.',
    ['fact: TypeError: x must be set\n    at tag (a.js:1:2)', 'decision: It must not crash.'],
  ],
  [
    'a Python traceback',
    'Add tags\nTraceback (most recent call last):\n  File "a.py", line 1, in f\n    g()\nKeyError: 1',
    ['fact: Traceback (most recent call last):\n  File "a.py", line 1, in f\n    g()\nKeyError: 1'],
  ],
  [
    'a table',
    'Add tags\n\n| Role | Limit |\n|-|-|\n| Admin | 10 |\nTags are short.',
    ['decision: Role: Admin; Limit: 10', 'decision: Tags are short.'],
  ],
  [
    'two lists side by side',
    'Add tags\n\n| In scope | Out of scope |\n|-|-|\n| Colours | Icons |',
    ['decision: Colours', 'non-goal: Icons'],
  ],
  ['an unknown heading', 'Add tags\n\n## Things to avoid\n- Popups', ['decision: Things to avoid: Popups']],
  [
    'a heading under non-goals',
    'Add tags\n\n## Out of scope\n### Phones\n- Widgets',
    ['non-goal: Phones: Widgets'],
  ],
  [
    'a remark after a list of non-goals',
    'Add tags\nOut of scope:\n- Icons\nKeep the logo.',
    ['non-goal: Icons', 'decision: Keep the logo.'],
  ],
  [
    'a sentence after a labelled non-goal',
    'Add tags. Out of scope: icons. It must load at once.',
    ['non-goal: icons.', 'decision: It must load at once.'],
  ],
  [
    "Word's next numbered heading",
    'Add tags\n1.\tOut of scope\n•\tIcons\n2.\tRollout plan\n•\tStaff first',
    ['non-goal: Icons', 'decision: Rollout plan: Staff first'],
  ],
  [
    'a blank line after every line',
    'Add tags\n\nOUT OF SCOPE\n\nIcons\n\nColours\n\nTags must be short.',
    ['non-goal: Icons', 'non-goal: Colours', 'decision: Tags must be short.'],
  ],
  ['a doubled heading', 'Add tags\n## Non-goals / Future work\n- Icons', ['non-goal: Icons']],
  [
    'a feature named like a section',
    'Add tags\nRequirements:\n- Notes: free text',
    ['decision: Notes: free text'],
  ],
  ['a greeting', 'Hi team,\n\nCould you add tags?\nKeep the logo.\n\nThanks!', ['decision: Keep the logo.']],
  [
    'rules and backgrounds',
    'Feature: Tags\n  Background:\n    Given a list\n  # note\n  Rule: Unique\n  Scenario: Twice\n    When I tag twice\n    Then I see one',
    ['criterion: Twice: Given a list, when I tag twice, then I see one'],
  ],
  [
    'alternatives',
    'Add tags\nA tag needs one of:\n- a name\n- a colour',
    ['decision: A tag needs one of: a name; a colour'],
  ],
  [
    'wrapped lines',
    'Add tags\n\nA tag that nobody has used for a year is\nremoved overnight.',
    ['decision: A tag that nobody has used for a year is removed overnight.'],
  ],
  ['a question', 'Add tags\nShould tags have colours?', ['open-question: Should tags have colours?']],
  ['"not applicable"', 'Add tags\nFreshness: not applicable', ['reason: Freshness: not applicable']],
  [
    'what looks like markup',
    'Add tags\n- Return List<T> for *.js and *.ts in __init__\n- > 5 MB is refused',
    ['decision: Return List<T> for *.js and *.ts in __init__', 'decision: > 5 MB is refused'],
  ],
  [
    'steps in a list',
    'Add tags\n#### Scenario: Twice\n- **WHEN** a tag is added twice\n- **THEN** it shows once',
    ['criterion: WHEN a tag is added twice THEN it shows once'],
  ],
  [
    'a template',
    'Add tags\n## Requirements *(mandatory)*\n- **FR-001**: Tags are unique\n- **FR-002**: System MUST [what it can do]\n## Review & Acceptance Checklist\n- [ ] Written for readers',
    ['decision: Tags are unique'],
  ],
  [
    'Korean headings',
    '태그 추가\n\n## 범위 밖\n- 아이콘\n\n완료 조건: 태그가 목록에 보인다',
    ['non-goal: 아이콘', 'criterion: 태그가 목록에 보인다'],
  ],
])('a brief with %s', async (_, text, expected) => expect((await lines(text)).slice(1)).toEqual(expected));

describe('an answer', () => {
  const asked = (topic: string, records: Asked['records']): Asked => ({
    ...IDEA,
    concern: 'general.x',
    topic,
    records,
    text: 'Is it kept?',
  });

  test.each<[Asked, string, string[]]>([
    [asked('Payment provider', 'decision'), 'Stripe', ['decision: Payment provider: Stripe']],
    [
      asked('Must stay', 'constraint'),
      'The JSON that is printed today',
      ['constraint: Must stay: The JSON that is printed today'],
    ],
    [
      asked('Must stay', 'constraint'),
      'Old files must still load. They get no warning.',
      ['constraint: Old files must still load. They get no warning.'],
    ],
    [
      asked('Must stay', 'constraint'),
      'The way errors are shown',
      ['constraint: Must stay: The way errors are shown'],
    ],
    [asked('Out of scope', 'non-goal'), 'Nothing else', ['reason: Nothing else']],
    [asked('Kept', 'decision'), 'No', ['decision: Is it kept? No']],
    [
      asked('Example', 'criterion'),
      'The sum is shown. I add 2 and 3, and see 5.',
      ['criterion: The sum is shown. I add 2 and 3, and see 5.'],
    ],
    [
      asked('Out of scope', 'non-goal'),
      'Refunds. Login must keep working.',
      ['non-goal: Refunds.', 'constraint: Login must keep working.'],
    ],
    [
      asked('Out of scope', 'non-goal'),
      'No recycle bin. Deleting a file frees its space at once.',
      ['non-goal: No recycle bin. Deleting a file frees its space at once.'],
    ],
    [asked('Out of scope', 'non-goal'), 'Keep the old logo', ['constraint: Keep the old logo']],
    [asked('Must stay', 'constraint'), "Don't renumber the pins", ["constraint: Don't renumber the pins"]],
    [
      asked('When it fails', 'criterion'),
      "A bad checksum is refused. I don't care which code it gives.",
      ['criterion: A bad checksum is refused.', "reason: I don't care which code it gives."],
    ],
    [
      { ...asked('Behaviour', 'decision'), concern: 'general.behaviour' },
      'Blink the red light twice after each failed boot',
      ['decision: Blink the red light twice after each failed boot'],
    ],
    [
      asked('Life of a link', 'decision'),
      '30 minutes from the moment of sending',
      ['decision: Life of a link: 30 minutes from the moment of sending'],
    ],
    [
      asked('Provider', 'decision'),
      'Decision: Stripe\nReasoning:\n- We have an account\nOut of scope (user-stated):\n- Refunds',
      ['decision: Provider: Stripe', 'reason: We have an account', 'non-goal: Refunds'],
    ],
  ])('is filed as its question asks: %#', async (question, text, expected) =>
    expect(await lines(text, question)).toEqual(expected),
  );
});

describe('fields', () => {
  const fields = async (text: string, question = IDEA) =>
    (await readText(text, question)).flatMap(({ fields = [] }) =>
      fields.map(({ name, type }) => `${name} ${type}`),
    );

  test('are those that the user lists as data, with a type only where it is given or plain', async () => {
    const expected = ['loan.due_date date', 'loan.fee integer', 'loan.status enum', 'loan.shelf unspecified'];
    expect(
      await fields(
        'Lend books\n## Data\n### Loan\n- dueDate\n- fee: integer, in cents\n- status (open, returned)\n- shelf',
      ),
    ).toEqual(expected);
    expect(
      await fields('A loan has a due date, a fee in cents, a status (open, returned) and a shelf', {
        ...IDEA,
        concern: 'general.data',
      }),
    ).toEqual(expected);
  });

  test('are not made from other sentences', async () => {
    expect(await fields(input('labelled.txt'))).toEqual([]);
    expect(await fields('Nothing has to be stored', { ...IDEA, concern: 'general.data' })).toEqual([]);
  });
});

test('what is recorded grows no faster than the text', async () => {
  const recorded = async (text: string) => JSON.stringify(await readText(text, IDEA)).length / text.length;
  const items = Array.from({ length: 3000 }, (_, at) => `item ${at}`);
  expect(await recorded(`Add tags\nOut of scope: ${items.join(', ')}`)).toBeLessThan(3);
  expect(
    await recorded(`${'Long parent '.repeat(500)}:\n- ${items.slice(0, 300).join('\n- ')}`),
  ).toBeLessThan(3);
  expect(await recorded(`Fix it\nError: x\n${'    at f (a.js:1:2)\n'.repeat(9000)}`)).toBeLessThan(0.1);
});

test('however a text is laid out, its quotes are exact and none of its lines is lost', async () => {
  const start = fc.constantFrom('', '- ', '  - ', '1. ', '## ', '> ', '•\t', 'Out of scope: ', 'Notes: ');
  const end = fc.constantFrom('\n', '\n\n', '\r\n', '. ', ':\n', '.\n');
  const texts = fc.array(fc.tuple(start, end), { minLength: 1, maxLength: 12 }).map((parts) => ({
    count: parts.length,
    text: parts.map(([before, after], at) => `${before}Keep word${at}x here${after}`).join(''),
  }));
  await fc.assert(
    fc.asyncProperty(texts, async ({ count, text }) => {
      const statements = await readText(text, IDEA);
      const kept = [ideaIn(text).title, ...statements.map((statement) => statement.text)].join(' ');
      for (const { quote } of statements) expect(quote !== '' && text.includes(quote)).toBe(true);
      for (let at = 0; at < count; at += 1) expect(kept).toContain(`word${at}x`);
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe('a file in Windows-1252', () => {
  const bytes = readFileSync('test/fixtures/inputs/windows-1252.md');

  test('is refused with the cause and the remedy', () =>
    expect(() => decodeText(bytes, 'brief.md')).toThrow(/^brief\.md is not in UTF-8.*Save it as UTF-8/));
  test('can still be searched', () => expect(decodeLeniently(bytes)).toContain('PDF export'));
});

test.each(['utf8', 'utf16le'] as const)('%s with a byte order mark is read', (encoding) =>
  expect(decodeText(Buffer.from('\ufeffcafé €5', encoding))).toBe('café €5'),
);

test('a list keeps its parent however long it is', async () => {
  const items = Array.from({ length: 400 }, (_, at) => `Feature ${at}`);
  const read = await readText(`Add tags\nOut of scope:\n- ${items.join('\n- ')}`, IDEA);
  expect(read.slice(1)).toMatchObject(items.map((item) => ({ kind: 'non-goal', text: item, quote: item })));
});
