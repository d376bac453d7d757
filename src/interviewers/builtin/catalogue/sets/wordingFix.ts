import type { ConcernSet } from '../concern';

export const wordingFix: ConcernSet = {
  id: 'wording-fix',
  kind: 'repair',
  trigger: /\b(typos?|misspel\w+|spelling (mistake|error)s?|reword)\b|오타/,
  unless: /\b(toleran|search|checker|detect|suggest)/,
  hides: ['bug-fix'],
  thing: 'text',
  concerns: [
    {
      id: 'wording',
      slot: 'outcome',
      essential: true,
      topic: 'Correct wording',
      text: 'What does the text say now, and what should it say?',
      why: 'With both, the fix is a search and a replacement.',
      options: [
        'The misspelt word gets its standard spelling, and the rest of the text stays as it is',
        'The whole sentence is reworded, with the same meaning',
      ],
      settledBy: /\b(instead of|should (say|read|be))\b/,
    },
    {
      id: 'reach',
      slot: 'design',
      topic: 'Where it appears',
      text: 'Should the same mistake be corrected elsewhere too?',
      why: 'Texts get copied into tests, translations and documentation.',
      options: [
        'The mistake is corrected in every text that people read, documentation included',
        'The mistake is corrected in this one place only',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a text',
      text: 'What identifies the text to change?',
      why: 'The builder needs enough to find it, and a test enough to pin it.',
      options: [
        'A text has a location, an old wording and a new wording',
        'A text has a message key, a language, an old wording and a new wording',
      ],
    },
    {
      id: 'identifiers',
      slot: 'rule',
      topic: 'Names in code',
      text: 'What if the mistake is also in a name that code or stored data relies on?',
      why: 'Correcting a key or an identifier can break its callers.',
      options: [
        'Identifiers, keys and URLs keep their spelling',
        'Internal identifiers are corrected too, but public ones keep their spelling',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should be left alone?',
      why: 'Changes on the side make a small fix slow to review.',
      options: ['Rewording other texts', 'Layout changes', 'Refactoring nearby code'],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof of the fix',
      text: 'What proves that it is corrected?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'The place that showed the mistake shows the corrected wording',
        "A search of the project's texts finds no occurrence of the old spelling",
      ],
    },
    {
      id: 'tests',
      slot: 'failure',
      topic: 'Tests that pin the old text',
      text: 'What happens to tests or snapshots that fail because they expect the old wording?',
      why: 'They will be the only sign of the change in CI.',
      options: [
        'Tests that fail on the old wording are updated to the new one, and no other test changes',
        'Tests that fail on the old wording are changed to find the element without its text',
      ],
    },
  ],
};
