import { describe, expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { applyFix } from '../../src/seed/diagnostic';
import { seedJsonSchema } from '../../src/seed/jsonSchema';
import { EXPIRY, PAYMENTS, seedText } from './samples';

interface Case {
  name: string;
  text: string;
  code: string;
  line: number;
  says: string;
  /** The title of a fix, and text that the file holds after it. The finding is then gone. */
  fix?: [title: string, result: string];
}

function check({ text, code, line, says, fix }: Case) {
  const matching = (source: string) => checkSeed(source).diagnostics.filter((each) => each.code === code);
  const [found] = matching(text);
  expect(found).toMatchObject({ line, message: expect.stringContaining(says) });
  if (!fix) return;
  for (const lineEnd of ['\n', '\r\n']) {
    const before = text.replaceAll('\n', lineEnd);
    const after = applyFix(
      before,
      matching(before)[0].fixes!.find(({ title }) => title === fix[0])!,
    );
    expect(after).toContain(fix[1].replaceAll('\n', lineEnd));
    expect(checkSeed(after).seed).toBeDefined();
    expect(matching(after)).toEqual([]);
  }
}

const constraint = (text: string) => seedText(`constraints:\n  - ${text}`);
const criterion = (...lines: string[]) => seedText(`acceptance_criteria:\n  - ${lines.join('\n    ')}`);
const QUOTE = 'Put it in quotes';
const bomb = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join(
  '\n',
);

// prettier-ignore
const ERRORS: Case[] = [
  { name: 'no', text: constraint('no'), code: 'yaml-1.1', line: 2, says: 'reads no as the boolean false', fix: [QUOTE, '- "no"'] },
  { name: 'a time', text: constraint('1:30'), code: 'yaml-1.1', line: 2, says: 'the number 90', fix: [QUOTE, '"1:30"'] },
  { name: 'a date in a key of our own', text: seedText('due: 2026-03-01'), code: 'yaml-1.1', line: 1, says: 'a date', fix: [QUOTE, '"2026-03-01"'] },
  { name: 'a key that is a boolean', text: seedText('ci:\n  on: push'), code: 'yaml-1.1', line: 2, says: 'not text', fix: [QUOTE, '"on": push'] },
  { name: 'a tab between words', text: constraint('a\tb'), code: 'yaml-1.1', line: 2, says: 'tab', fix: ['Use a space', 'a b'] },
  { name: 'a question in brackets', text: seedText('constraints: [why?]'), code: 'yaml-1.1', line: 1, says: '"?"', fix: [QUOTE, '["why?"]'] },
  { name: 'a colon in a criterion', text: criterion('Output: a table'), code: 'schema', line: 2, says: 'colon', fix: [QUOTE, '"Output: a table"'] },
  { name: 'a colon in a constraint', text: constraint('Out of scope: fines'), code: 'schema', line: 2, says: 'colon', fix: [QUOTE, '"Out of scope: fines"'] },
  { name: 'a colon in a value', text: seedText('task_type: a: b'), code: 'yaml', line: 1, says: 'colon', fix: ['Put the text in quotes', '"a: b"'] },
  { name: 'a backtick first', text: constraint('`x` stays'), code: 'yaml', line: 2, says: 'cannot start', fix: ['Put the text in quotes', '"`x` stays"'] },
  { name: 'a Windows path', text: constraint('"C:\\data"'), code: 'yaml', line: 2, says: 'backslash', fix: ['Keep the backslashes as written', "'C:\\data'"] },
  { name: 'tabs as indentation', text: seedText('constraints:\n\t- a'), code: 'yaml', line: 2, says: 'tabs', fix: ['Indent with spaces', '  - a'] },
  { name: 'a Markdown bullet', text: seedText('constraints:\n  * Offline'), code: 'yaml', line: 2, says: 'dash and a space', fix: ['Start it with "- "', '  - Offline'] },
  { name: 'a check box', text: constraint('[ ] Offline'), code: 'yaml', line: 2, says: 'no other mark', fix: ['Start it with "- "', '  - Offline'] },
  { name: 'a dash with no space', text: constraint('a\n  -b'), code: 'yaml', line: 3, says: 'dash and a space', fix: ['Start it with "- "', '  - b'] },
  { name: 'a key out of line', text: criterion('description: X\n  verify_command: make'), code: 'yaml', line: 3, says: 'indented' },
  { name: 'a code fence', text: `\`\`\`yaml\n${constraint('a')}\n\`\`\`\n`, code: 'yaml', line: 1, says: 'code fence', fix: ['Remove the fences', '- a\n'] },
  { name: 'a no-break space', text: seedText('task_type:\u00a0code'), code: 'yaml', line: 1, says: 'no-break', fix: ['Use plain spaces', 'task_type: code'] },
  { name: 'a control character', text: constraint('a\x07'), code: 'yaml', line: 2, says: 'U+0007', fix: ['Remove it', '- a\n'] },
  { name: 'a list with no value', text: seedText('constraints:'), code: 'schema', line: 1, says: 'no value', fix: ['Write []', 'constraints: []\n'] },
  { name: 'text for a list', text: seedText('constraints: Offline'), code: 'schema', line: 1, says: 'a list, not text', fix: ['Make it a list', '["Offline"]'] },
  { name: 'no metadata', text: seedText('').replace('metadata: {}\n', ''), code: 'schema', line: 2, says: 'metadata is missing', fix: ['Add metadata', 'metadata: {}'] },
  { name: 'a wrong level', text: criterion('description: X', 'investment: { stakes: huge }'), code: 'schema', line: 3, says: 'low, medium or high', fix: ['Change to high', 'stakes: high'] },
  { name: 'an artifact outside', text: criterion('description: X', 'expected_artifacts:', '- a', '- ../b'), code: 'schema', line: 5, says: 'outside the workspace' },
  { name: 'a tag that runs code elsewhere', text: seedText('x: !!python/object:os.system a'), code: 'yaml', line: 1, says: 'tag' },
  { name: 'an alias inside its anchor', text: seedText('x: &a [*a]'), code: 'yaml', line: 1, says: 'anchor' },
  { name: 'an alias bomb', text: seedText(`k0: &a0 boom\n${bomb}`), code: 'yaml', line: 12, says: 'expand' },
  { name: 'endless nesting', text: seedText(`x: ${'['.repeat(50_000)}${']'.repeat(50_000)}`), code: 'yaml', line: 1, says: 'nested' },
  { name: 'a merge conflict', text: constraint('a\n<<<<<<< HEAD\n  - b\n=======\n  - c\n>>>>>>> main'), code: 'merge-conflict', line: 3, says: 'merge conflict' },
  { name: 'UTF-16 with no mark', text: Buffer.from(seedText(''), 'utf16le').toString(), code: 'yaml', line: 2, says: 'Save it as UTF-8' },
  { name: 'too many bytes', text: seedText(`x: ${'é'.repeat(500_000)}`), code: 'too-large', line: 1, says: '1,000,000 bytes' },
];

const handAdded = PAYMENTS.replace('\nconstraints:\n', '\nconstraints:\n  - Works offline\n');

// prettier-ignore
const WARNINGS: Case[] = [
  { name: 'a mistyped key', text: criterion('description: X', 'verify_comand: make'), code: 'unknown-key', line: 3, says: 'dropped', fix: ['Change to verify_command', 'verify_command: make'] },
  { name: 'a key by another name', text: criterion('description: X', 'run: make'), code: 'unknown-key', line: 3, says: 'verify_command' },
  { name: 'a foreign key', text: criterion('priority: 1', 'description: X'), code: 'unknown-key', line: 2, says: 'top level', fix: ['Remove priority', '  - description: X\n'] },
  { name: 'a mistyped top-level key', text: seedText('contraints: [a]'), code: 'unknown-key', line: 1, says: 'no tool reads it', fix: ['Change to constraints', 'constraints: [a]'] },
  { name: 'a key given twice', text: seedText('goal: First'), code: 'duplicate-key', line: 1, says: 'lost' },
  { name: 'text cut by a hash', text: constraint('Closes issue #12'), code: 'yaml-1.1', line: 2, says: '"#12" is lost', fix: [QUOTE, '"Closes issue #12"'] },
  { name: 'a version read as a number', text: seedText('python: 3.10'), code: 'yaml-1.1', line: 1, says: '3.1.', fix: [QUOTE, '"3.10"'] },
  { name: 'no criteria', text: seedText('acceptance_criteria: []'), code: 'no-criteria', line: 1, says: 'done' },
  { name: 'text that nothing checks', text: criterion('A loan is saved'), code: 'unverifiable', line: 2, says: 'Nothing can check', fix: ['Have a person check it', '- description: A loan is saved\n    verify_exemption_reason: '] },
  { name: 'a map that nothing checks', text: criterion('description: Saved # note'), code: 'unverifiable', line: 2, says: 'Nothing can check', fix: ['Have a person check it', '# note\n    verify_exemption_reason: '] },
  { name: 'a shared command', text: PAYMENTS.replace('declined.js', 'paid.js').replace(/ +output_assertion.*\n/, ''), code: 'shared-command', line: 21, says: '2 criteria' },
  { name: 'a command that cannot fail', text: criterion('description: X', 'verify_command: make || true'), code: 'always-passes', line: 3, says: 'never counts as passed' },
  { name: 'an assertion of success', text: criterion('description: X', 'verify_command: make', 'output_assertion: exit 0'), code: 'dropped-assertion', line: 4, says: 'dropped', fix: ['Remove the assertion', 'make\ngoal'] },
  { name: 'a requirement added by hand', text: handAdded, code: 'no-source', line: 16, says: 'No answer', fix: ['Record it as written by hand', '    - id: C9\n      kind: constraint\n      text: Works offline\n      source: file\n  rounds:'] },
  { name: 'a requirement to take out again', text: handAdded, code: 'no-source', line: 16, says: 'No answer', fix: ['Remove this constraint', PAYMENTS] },
  { name: 'a trace of a later format', text: PAYMENTS.replace('format: 1', 'format: 2'), code: 'trace', line: 44, says: 'format 1' },
  { name: 'a password in the trace', text: EXPIRY.replace('answer: Expire clients', 'answer: "Use\\npostgres://app:Tr0ub4dor@db"'), code: 'secret', line: 51, says: 'connection string', fix: ['Hide every secret in this seed', 'app:HIDDEN_SECRET@db'] },
  { name: 'a lost letter', text: constraint('Caf\ufffd'), code: 'encoding', line: 2, says: 'UTF-8' },
  { name: 'a criterion reworded by hand', text: EXPIRY.replace('gets 401', 'gets 403'), code: 'reworded', line: 9, says: 'gets 401', fix: ['Its tests still fit', 'tested_as: '] },
  { name: 'an unknown kind of task', text: seedText('task_type: chore'), code: 'reference', line: 1, says: 'code, research' },
  { name: 'a draft in normal mode', text: seedText('').replace('{}', '{ degraded: true }'), code: 'reference', line: 4, says: 'generation_mode' },
  { name: 'open slots in a finished seed', text: seedText('').replace('{}', '{ unresolved_slots: [a] }'), code: 'reference', line: 4, says: 'degraded' },
  { name: 'an assumption with a colon', text: seedText('assumptions:\n  - Users: adults'), code: 'reference', line: 2, says: 'colon', fix: [QUOTE, '"Users: adults"'] },
  { name: 'a vague criterion', text: criterion('description: >', '  Search', '  is fast'), code: 'vague', line: 2, says: '"fast" has no exact measure. State a time limit' },
  { name: 'a loophole', text: constraint('Works offline, if possible'), code: 'vague', line: 2, says: 'way out', fix: ['Remove "if possible"', '- Works offline\n'] },
];

describe.each([
  ['errors', ERRORS, false],
  ['warnings', WARNINGS, true],
])('%s', (_, cases, loads) => {
  test.each(cases)('$name', (each) => {
    expect(checkSeed(each.text).seed !== undefined).toBe(loads);
    check(each);
  });
});

test('a sound seed draws no remark, whatever its comments and keys of its own', () => {
  expect(checkSeed(`# Reviewed\towner\nowner: core # the team\n${PAYMENTS}`).diagnostics).toEqual([]);
});

test('a seed with no fields, and with something left to the builder, draws none', () => {
  expect(checkSeed(EXPIRY).diagnostics).toEqual([]);
});

test('the published JSON Schema is the one that the reader uses', async () => {
  await expect(`${JSON.stringify(seedJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../docs/seed.schema.json',
  );
});
