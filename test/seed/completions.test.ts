import { expect, test } from 'vitest';
import { bracketedKeyDescription, completionsAt } from '../../src/seed/completions';
import { readSeed } from '../../src/seed/readSeed';
import { EXPIRY } from './samples';

/** `^` marks the cursor. */
const check = (text: string) => completionsAt(text.replace('^', ''), text.indexOf('^'));

// prettier-ignore
test.each([
  ['goal: A\n^\nmetadata: {}', ['constraints', 'ontology_schema'], ['goal', 'metadata']],
  ['acceptance_criteria:\n  - description: A\n    ver^', ['verify_command'], ['description', 'criterion', 'goal']],
  ['acceptance_criteria:\n- description: A\n  verify_command: b\n- ^', ['description', 'verify_command'], ['goal']],
  ['acceptance_criteria:\n  - description: A\n    ^\n  - verify_command: b', ['verify_command'], ['description']],
  ['acceptance_criteria:\r\n  - description: A\r\n    investment:\r\n      stakes: ^', ['low', 'high'], ['stakes']],
  ['ontology_schema:\n  fields:\n    - name: a\n\n      # note\n      ^', ['type', 'required'], ['field_type', 'name', 'fields']],
  ['ontology_schema:\n  fields:\n    - name: a\n  ^', ['name', 'description'], ['type', 'fields']],
])('%j', (text, offered, withheld) => {
  const labels = check(text).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(offered));
  expect(labels.filter((label) => withheld.includes(label))).toEqual([]);
});

test.each(['constraints:\n  - ^', 'goal: Track the ^', 'owner:\n  ^', '# ^'])(
  'nothing fits in %j',
  (text) => {
    expect(check(text)).toEqual([]);
  },
);

test('a list key opens its first item', () => {
  expect(check('^').find(({ label }) => label === 'constraints')?.text).toBe('constraints:\n  - ');
});

test('a key inside a one-line item is explained, and its value is not', () => {
  const at = (words: string) => bracketedKeyDescription(readSeed(EXPIRY).root!, EXPIRY.indexOf(words) + 1);
  expect(at('role: reference')).toBe('Whether it is changed or only read.');
  expect(at('answer: Last use')).toBe('What the code does.');
  expect(at('Add the sweep')).toBeUndefined();
});
