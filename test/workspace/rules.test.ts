import { describe, expect, test } from 'vitest';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { KEPT_DECISIONS, withDecision } from '../../src/workspace/rules/keptDecisions';
import { folderWith } from '../support/folders';
import { expectTrueCitations, git, lines } from './scanned';

const open = (root) => openWorkspace(root, { trusted: false });

async function textsOf(files, idea) {
  const root = folderWith(files);
  const rules = await open(root).findRules(idea);
  expectTrueCitations(root, rules);
  return rules.map(({ text }) => text);
}

describe('documents', () => {
  const offered = async (file, text, idea = 'Share invoices by a public link') =>
    (await open(folderWith({ [file]: text })).findRules(idea)).map((rule) => rule.text);

  test.for([
    'Migrations of invoices must run in a transaction.',
    'Never read invoices without a tenant filter.',
    'Do not add dependencies unless asked.',
    'Every change must be tested. Write a test, then run it.',
    '청구서 invoice 금액은 정수로 저장한다',
  ])('offers "%s"', async (rule) => {
    expect(await offered('AGENTS.md', `# Guide to the tools\n## Code\n- ${rule}`)).toEqual([rule]);
  });

  test.for([
    ['how to use a tool', '- Always look up invoices with the `db-query` tool.'],
    ['what to run', '- Before you finish, always run the invoice tests.'],
    ['a section on process', '## Releasing\n### Notes\n- Never mention invoices.'],
    ['a description', 'Invoices are only required in Europe.'],
    ['a sentence that leans on the last', 'Totals are cached. Never copy them into invoices.'],
    ['a pointer', '- Invoices must follow the layout below.'],
    ['an item that its lead-in negates', 'Never:\n\n- Store invoices on disk'],
    ['an item that its heading negates', "## Don'ts\n- Store invoices on disk"],
    ['an item with a condition above it', '- When testing:\n  - Use fake invoices'],
    ['a step', '1. Add the invoice template'],
    ['a word of any talk of code', '- Methods must be marked `public` or `private`.'],
    ['a word in an example', '- Always use single quotes (e.g. `invoice`).'],
  ])('does not offer %s', async ([, text]) => {
    expect(await offered('AGENTS.md', text)).toEqual([]);
  });

  test('a guide for people gives its style rules, and not its how-tos', async () => {
    const guide = lines('## A new report', '- Add an invoice file', '## Style', '- Keep invoices immutable');
    expect(await offered('CONTRIBUTING.md', guide)).toEqual(['Keep invoices immutable']);
  });

  const files = {
    'AGENTS.md': lines(
      '# Notes',
      'This shop is small.',
      'Amounts in payments must be',
      'whole cents.',
      '',
      '- **Never** add a dependency without asking.',
      '- Avatars must be square.',
      '```',
      'Payments must not be in code blocks.',
      '```',
    ),
    'CONTRIBUTING.md': 'Pull requests about payments must have two reviewers.\n',
    'examples/AGENTS.md': '- Payments must be fake.\n',
    '.ouroboros/seeds/broken.yaml': 'constraints: [',
  };

  test('those on the topic come first, then those that bind any change', async () => {
    const root = folderWith(files);
    const rules = await open(root).findRules('Add payments');
    expectTrueCitations(root, rules);
    expect(rules.map(({ text, file, line }) => `${file}:${line} ${text}`)).toEqual([
      'AGENTS.md:3 Amounts in payments must be whole cents.',
      'AGENTS.md:6 Never add a dependency without asking.',
    ]);
  });
});

test('a decision record gives its decision, while it is in force and bears on the idea', async () => {
  const record = (title, status, decision) =>
    lines(
      `# ${title}`,
      '## Status',
      '',
      status,
      '## Context',
      'Invoices must be fast.',
      '## Decision',
      decision,
    );
  const files = {
    'docs/adr/0001-money.md': record('Amounts on invoices', 'Superseded by 2', 'We will use floats.'),
    'docs/adr/0002-money.md': record(
      'Amounts on invoices',
      'Accepted',
      'We will use whole cents. That is easy.',
    ),
    'docs/adr/0003-logs.md': record('Logging', 'Accepted', 'We will log as JSON.'),
  };
  expect(await textsOf(files, 'Discounts on invoices')).toEqual(['We will use whole cents.']);
});

describe('seeds', () => {
  const seed = (title, constraints, metadata) =>
    lines(
      `goal: ${title}`,
      'constraints:',
      ...constraints.map((text) => `  - ${JSON.stringify(text)}`),
      `ontology_schema: { name: ${title}, description: ${title} }`,
      `metadata: { ambiguity_score: 0.1, ${metadata} }`,
    );
  const files = {
    '.ouroboros/seeds/refunds.yaml': seed(
      'Refund orders',
      ['A refund is possible for 14 days'],
      'seed_id: one',
    ),
    '.ouroboros/seeds/refunds-g2.yaml':
      seed(
        'Refund orders',
        ['A refund is possible for 30 days', 'Out of scope: partial refunds', 'The button is red'],
        'seed_id: two, parent_seed_id: one',
      ) + lines('trace:', ...Array(9000).fill('  - padding')),
    '.ouroboros/seeds/export.yaml': seed(
      'Export orders',
      ['The file has a row for each order', 'The export must have tests', 'No new dependencies'],
      'seed_id: three',
    ),
    '.ouroboros/seeds/later.draft.yaml': seed('Refund by cheque', ['A refund is a cheque'], 'seed_id: four'),
  };

  test.for([
    ['Partial refunds', ['A refund is possible for 30 days', 'No new dependencies']],
    ['Cancel an order', ['No new dependencies']],
    ['Dark mode', ['No new dependencies']],
  ])('"%s" gets only what bears on it, from current versions', async ([idea, rules]) => {
    expect(await textsOf(files, idea)).toEqual(rules);
  });

  test('rules on the topic never crowd out one for every change', async () => {
    const topics = ['euros', 'audits', 'mail', 'limits', 'cards', 'banks', 'taxes', 'fees'];
    const guide = lines(...topics.map((topic) => `- Refunds must respect ${topic}.`));
    expect(await textsOf({ ...files, 'AGENTS.md': guide }, 'Refunds')).toContain('No new dependencies');
  });
});

describe('kept decisions', () => {
  test.for([true, false])('they always come back, first and once (trusted: %s)', async (trusted) => {
    const text = ['Times are in UTC', 'No new dependencies'].reduce(withDecision, undefined);
    const root = folderWith({ [KEPT_DECISIONS]: text, 'AGENTS.md': '- No new dependencies.\n' });
    git(root, 'init');
    const rules = await openWorkspace(root, { trusted }).findRules('Dark mode');
    expect(rules).toMatchObject([
      { text: 'Times are in UTC', kept: true, file: KEPT_DECISIONS, line: 5 },
      { text: 'No new dependencies', kept: true, line: 6 },
    ]);
  });

  test('the file reads as people type it', async () => {
    const typed = [
      '\ufeff# Ours',
      'Some words of introduction.',
      '* Money is in',
      '  whole cents',
      '',
      '<!-- - Not this',
      '- nor this -->',
      '2) [x] Times are in UTC  ',
      '•Logs are JSON',
      '-Ids are UUIDs',
      '- Never:',
      '\t- store cards',
      '---',
      '-',
      '- Tests use password: "hunter2"',
    ];
    expect(await textsOf({ [KEPT_DECISIONS]: typed.join('\r\n') }, '')).toEqual([
      'Money is in whole cents',
      'Times are in UTC',
      'Logs are JSON',
      'Ids are UUIDs',
      'Never: store cards',
      'Tests use password: [hidden]',
    ]);
  });

  test('adding one keeps the rest, adds nothing twice, and lets no text act as markup', async () => {
    expect(withDecision('Notes\r\n* One', 'Two\n# three')).toBe('Notes\r\n* One\r\n- Two # three\r\n');
    expect(withDecision('* One.\n', 'one')).toBe('* One.\n');
    const decisions = ['Strip <!-- from mail', 'Keep the rest'];
    expect(await textsOf({ [KEPT_DECISIONS]: decisions.reduce(withDecision, '') }, '')).toEqual(decisions);
  });

  test('the first version of the file still opens', async () => {
    const stored = '# Project decisions\n\n<!-- Ouroboros decisions, version 1. -->\n\n- Times are in UTC\n';
    expect(await textsOf({ [KEPT_DECISIONS]: stored }, '')).toEqual(['Times are in UTC']);
  });
});
