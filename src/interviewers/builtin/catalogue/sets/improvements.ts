import type { ConcernSet } from '../concern';

export const improvements: ConcernSet = {
  id: 'improvements',
  kind: 'repair',
  hint: {
    words:
      /^(?:(?:please|we|i|should|need|want|to|let's) )*(improve|harden|polish|redesign|rework|revamp|make (the|our|it) (?!.*\b(to|when|after|if|with|by|an?)\b))/,
    facts: ['language', 'runtime', 'framework'],
  },
  names: /\bexample\b/,
  thing: 'example',
  concerns: [
    {
      id: 'gap',
      slot: 'outcome',
      essential: true,
      topic: 'What falls short',
      text: 'You wrote {symptom}. Give one example of what falls short today: how is it now, and how should it be?',
      why: '"Better" has no end until there is a before and an after.',
      options: [
        'The work starts with a list of what falls short, each item with a before and an after, which is approved first',
        'The work follows the complaints that users have filed, the most frequent first',
      ],
    },
    {
      id: 'reach',
      slot: 'design',
      topic: 'Reach',
      text: 'Does it apply everywhere, or to one part first?',
      why: 'One finished part sets the pattern for the rest.',
      options: [
        'The most used part is done first, as the pattern for the rest',
        'Every part is done in this change',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of an example',
      text: 'What is noted about each case that is changed?',
      why: 'The list shows what is done, and what is knowingly left.',
      options: [
        'An example has a location, a current behaviour, a wanted behaviour and a status (open, done)',
        'An example has a description, a priority (low, high) and a list of steps',
      ],
    },
    {
      id: 'interface',
      slot: 'rule',
      topic: 'What must not change',
      text: 'What do people rely on today that must stay?',
      why: 'An agent changes whatever is in its way unless it is told otherwise.',
      options: [
        'Public interfaces, addresses and stored data stay as they are',
        'Interfaces may change if the release notes list each change',
      ],
      settledBy: /\b(backwards?.compat|unchanged|stays? (as|the same)|not (break|change))/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should wait for another change?',
      why: 'An open-ended change grows until someone stops it.',
      options: ['New features', 'Refactoring nearby code', 'Upgrading dependencies'],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof of the change',
      text: 'What can you do or measure afterwards that fails today?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        '{use}, as proved by an automated scenario that fails before the change',
        'Each listed example shows its wanted behaviour, in a test that fails before the change',
        'A person who compares each listed example before and after approves it',
      ],
    },
    {
      id: 'neighbours',
      slot: 'edge',
      topic: 'What must keep working',
      text: 'What must behave exactly as before?',
      why: 'Most regressions come from changes to what already worked.',
      options: [
        'Every existing test passes without being edited',
        'Whatever is not on the list gives the same results as before the change',
      ],
      settledBy: /\b(existing tests|same (results?|output) (as before|after))/,
    },
  ],
};
