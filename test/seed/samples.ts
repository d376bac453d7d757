import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readSeed } from '../../src/seed/readSeed';
import { SeedSchema } from '../../src/seed/schema';

export const PAYMENTS = readFileSync('test/fixtures/seeds/payments.yaml', 'utf8');

/** The project that the sample seed cites and checks. Its second check fails. */
export const PAYMENTS_PROJECT = {
  '.ouroboros/seeds/payments.yaml': PAYMENTS,
  'src/orders.js': '// Orders\nfunction createOrder(items) {\n  return { items };\n}\n',
  'checks/paid.js': 'console.log("order is paid");\n',
  'checks/declined.js': 'console.error("expected unpaid, got paid");\nprocess.exit(1);\n',
};

/** A seed in today's style: cited facts, tags, no fields, and one line for each trace entry. */
export const EXPIRY = readFileSync('test/fixtures/seeds/expiry.yaml', 'utf8');

export const EXPIRY_PROJECT = {
  '.ouroboros/seeds/expiry.yaml': EXPIRY,
  'model.go': 'package main\n',
  'auth.go': 'client.LastUsed = stampRequestTime(request)\n',
  'api/client.go': 'package api\n\nfunc DeleteClient(id int) { closeStreams(id) }\n',
};

/** The least seed, after the given lines. */
export const seedText = (lines: string) =>
  `${lines}\ngoal: Track loans\nontology_schema: { name: Loans, description: Lending }\nmetadata: {}\n`;

export const seedOf = (text: string) => readSeed(text).seed!;

/** JSON is YAML too. */
export const seedWith = (data: object) =>
  SeedSchema.parse({
    goal: 'Track loans',
    ontology_schema: { name: 'Loans', description: 'Lending' },
    metadata: {},
    ...data,
  });

export const AWKWARD = [
  ...'no on Off y N ~ null 1.10 010 0o7 1e3 1:30 0x1F 1_000 .inf .5 2026-03-01 = << --- ... - ? : # | > * & ! % @ ` " \' \\ , [ ] { }'.split(
    ' ',
  ),
  ...[
    ' ',
    '\n',
    '\n\n',
    '\r\n',
    '\t',
    ': ',
    ' #',
    '- ',
    '\x00',
    '\x1f',
    '\x7f',
    '\x85',
    '\xa0',
    '\u2028',
    '\u202e',
    '\ufeff',
    '\uffff',
  ],
  ...[
    '2026-03-01 10:00:00',
    'a | b',
    'plain words',
    '도서 대출',
    '貸出',
    'قرض',
    'Prêt',
    'e\u0301',
    '📚',
    '<b>',
    '__proto__',
  ],
];

const awkwardText = fc.oneof(
  fc.array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 5 }).map((parts) => parts.join('')),
  fc.string({ unit: 'binary', minLength: 1 }),
);
const wording = awkwardText.filter((text) => /[^\s\p{Cc}]/u.test(text));
const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 });
const key = awkwardText.filter((text) => text !== '__proto__');
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(awkwardText, fc.boolean(), fc.constantFrom(null, ''), fc.integer()),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
    some(tie('data')),
    fc.dictionary(key, tie('data'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const share = fc.double({ min: 0, max: 1, noNaN: true });
const named = { name: awkwardText, description: awkwardText };

/** Valid seeds with every key in use, and text that YAML is apt to misread. */
export const anySeed = fc
  .record({
    goal: awkwardText,
    task_type: fc.constantFrom('code', 'research'),
    brownfield_context: fc.record({
      project_type: fc.constantFrom('greenfield', 'brownfield'),
      context_references: some(fc.record({ path: awkwardText, role: awkwardText, summary: awkwardText })),
      existing_patterns: some(awkwardText),
      existing_dependencies: some(awkwardText),
    }),
    constraints: some(awkwardText),
    acceptance_criteria: some(
      fc.oneof(
        wording,
        fc.record({ description: wording, verify_exemption_reason: awkwardText }),
        fc.record({
          description: wording,
          verify_command: awkwardText.map((text) => `run ${text}`),
          output_assertion: awkwardText,
          expected_artifacts: some(fc.constantFrom('out/a.txt', './a b', '보고서.md', '1.0', 'no')),
          investment: fc.record({ stakes: fc.constantFrom('low', 'high') }),
        }),
      ),
    ),
    ontology_schema: fc.record({
      ...named,
      fields: some(fc.record({ ...named, type: awkwardText, required: fc.boolean() })),
    }),
    evaluation_principles: some(fc.record({ ...named, weight: share })),
    exit_conditions: some(fc.record({ ...named, criteria: awkwardText })),
    metadata: fc.record({
      seed_id: fc.constant('seed_0123456789ab'),
      created_at: fc.constant('2026-01-02T03:04:05Z'),
      ambiguity_score: share,
      parent_seed_id: fc.option(awkwardText),
      generation_mode: fc.constant('draft'),
      degraded: fc.constant(true),
      unresolved_slots: some(awkwardText),
      recovery_reason: fc.option(awkwardText),
    }),
    assumptions: fc.array(awkwardText, { minLength: 1, maxLength: 2 }),
    open_questions: fc.array(awkwardText, { minLength: 1, maxLength: 2 }),
    repo_facts: fc.array(
      fc.record({ question: awkwardText, answer: awkwardText, evidence: some(awkwardText) }),
      { minLength: 1, maxLength: 2 },
    ),
    notes: data,
    trace: fc.oneof(data, fc.record({ entries: some(data) }, { noNullPrototype: true })),
  })
  .map((written) => SeedSchema.parse(written));

/** The sample seed after a few slips of the hand. */
export const damagedSeed = fc
  .array(fc.tuple(fc.nat(PAYMENTS.length), fc.nat(12), fc.constantFrom('', ...AWKWARD)), {
    minLength: 1,
    maxLength: 3,
  })
  .map((slips) =>
    slips.reduce(
      (text, [at, length, added]) => text.slice(0, at) + added + text.slice(at + length),
      PAYMENTS,
    ),
  );
