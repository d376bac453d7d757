import type { ConcernSet } from '../concern';

export const shortcuts: ConcernSet = {
  id: 'shortcuts',
  kind: 'feature',
  trigger: /\b(keyboard (shortcuts?|navigation)|hot ?keys?|key ?bindings?|command palette)\b|단축키/,
  hides: ['screens'],
  ideaOnly: true,
  names: /\bshortcut\b/,
  thing: 'shortcut',
  concerns: [
    {
      id: 'actions',
      slot: 'outcome',
      essential: true,
      topic: 'Actions with a key',
      text: 'Which actions get a key, and which key?',
      why: 'Keys are hard to change once people have learnt them.',
      options: [
        'Searching, creating, and moving through the main list get one key each',
        'One key opens a palette, from which every action can be run by name',
      ],
    },
    {
      id: 'discovery',
      slot: 'design',
      topic: 'Finding out',
      text: 'How do people learn the keys?',
      why: 'A shortcut that nobody knows of does not exist.',
      options: [
        'Pressing ? shows all shortcuts, and tooltips name theirs',
        'The documentation lists the shortcuts',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a shortcut',
      text: 'What defines a shortcut?',
      why: 'One table can then drive both the handling and the help.',
      options: [
        'A shortcut has a key, an action name, a scope and a description',
        'A shortcut has a key, a macOS key, an action name and an enabled flag',
      ],
    },
    {
      id: 'clashes',
      slot: 'rule',
      topic: 'Keys that are taken',
      text: 'What about keys that the browser, the system or a screen reader uses?',
      why: 'Taking one breaks a habit, or locks someone out.',
      options: [
        'No shortcut takes a key of the browser or system, and single-key ones can be switched off',
        'A shortcut may override the browser where it does the like, such as Ctrl+S to save',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each needs a settings screen or a parser.',
      options: ['Keys that users can reassign', 'Sequences of keys', 'Vim mode'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a shortcut',
      text: 'What proves that they work?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Each shortcut has the same effect as its button, with Cmd on macOS and Ctrl elsewhere',
        'The main task can be completed with no mouse',
      ],
    },
    {
      id: 'unavailable',
      slot: 'failure',
      topic: 'An action that cannot run',
      text: 'What happens when the key is pressed, but its action is not possible just then?',
      why: 'A key can reach an action whose button is hidden.',
      options: [
        'A shortcut whose action is unavailable or not allowed does nothing',
        'A shortcut whose action is unavailable shows a message with the reason',
      ],
    },
    {
      id: 'typing',
      slot: 'edge',
      topic: 'While typing',
      text: 'What happens when the key is pressed in a text field?',
      why: 'Otherwise a typed letter deletes something.',
      options: [
        'While a text field has the focus, single-key shortcuts type their character and do nothing else',
        'Every shortcut needs a modifier key, and works in text fields too',
      ],
    },
  ],
};
