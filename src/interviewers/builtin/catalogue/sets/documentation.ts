import type { ConcernSet } from '../concern';

export const documentation: ConcernSet = {
  id: 'documentation',
  kind: 'repair',
  trigger:
    /^(?:[\w']+ ){0,3}?((write|add|update|improve|rewrite) (\S+ ){0,2}(docs|documentation|readme|tutorial|user guide)\b|document (the|our|how)\b)/,
  hides: ['refactoring'],
  thing: 'page',
  concerns: [
    {
      id: 'reader',
      slot: 'outcome',
      essential: true,
      topic: 'Reader',
      text: 'Who reads it, and what do they want to get done?',
      why: 'A newcomer, a caller and a maintainer need three different documents.',
      options: [
        'A newcomer reads it to get the project running',
        'A developer reads it to look up how to call something',
        'A maintainer reads it to understand the design before changing it',
      ],
    },
    {
      id: 'place',
      slot: 'design',
      topic: 'Place',
      text: 'Where does it live?',
      why: 'Text beside the code is more likely to be kept true.',
      options: [
        'It is Markdown in this repository, linked from the README',
        'It is comments in the code, from which a reference is generated',
      ],
      settledBy: /\breadme\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a page',
      text: 'What does each page or section have to hold?',
      why: 'A fixed shape shows what is missing.',
      options: [
        'A page has a title, a summary, a list of steps and an example',
        'A page has a name, a description, a list of parameters and a list of errors',
      ],
    },
    {
      id: 'truth',
      slot: 'rule',
      topic: 'When the code disagrees',
      text: 'What if the code does not do what it was meant to?',
      why: 'Writing it down always finds such places.',
      options: [
        'The text describes what the code does today, and each surprise is reported',
        'The code is corrected to match the text',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What can wait?',
      why: 'Each is a project of its own.',
      options: ['Translations', 'A separate website', 'Videos and screenshots'],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof that it is right',
      text: 'What shows that it is right?',
      why: 'Text that nobody has followed is usually wrong in one step.',
      options: [
        'Every command and example in it runs as written on a clean checkout',
        'Someone new to the project completes the task from the text alone',
      ],
    },
    {
      id: 'links',
      slot: 'edge',
      topic: 'Dead references',
      text: 'What shows that it points at real things?',
      why: 'Names and links go stale first.',
      options: ['Every link, file and name that it mentions exists', 'A check in CI fails on a broken link'],
    },
  ],
};
