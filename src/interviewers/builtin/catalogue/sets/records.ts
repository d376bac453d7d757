import type { ConcernSet } from '../concern';

export const records: ConcernSet = {
  id: 'records',
  kind: 'feature',
  trigger:
    /\b(track(er|ing|s)?|(?<!(package|password|window|state) )manager|manage|management|planner|organi[sz]er|inventory|catalog(ue)?|to-?do|journal|diary|crm|crud|sharing (app|site)|notes? app|note.taking)\b|관리(?!자)|가계부|할 ?일/,
  unless: /\b(error|time zone|issue) tracking\b/,
  ideaOnly: true,
  fromScratch: true,
  thing: 'record',
  concerns: [
    {
      id: 'actions',
      slot: 'outcome',
      essential: true,
      topic: 'Main actions',
      text: 'What must someone be able to do with {things} in the first version?',
      why: 'Each verb is a screen or a command, with its tests.',
      options: [
        'People can add, edit, list and delete {things}',
        'People can add {things}, log progress on each, and see its history',
        'People can add {things}, and see which of them need attention today',
      ],
    },
    {
      id: 'sharing',
      slot: 'design',
      topic: 'Sharing',
      text: 'Are {things} private, or shared between people?',
      why: 'Sharing brings accounts, permissions and conflicting edits.',
      options: [
        'Each person sees only their own {things}',
        'A team shares one set of {things}',
        'Each person owns their {things}, and can share chosen ones',
      ],
      settledBy: /\b(shared?|private|my own|just me|single.user|team|family|household)\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'Which fields does {a thing} have? List them like this: a name, a due date, a status (open, done).',
      why: 'These become the typed fields that the code and its tests share.',
      options: [
        '{a thing} has a name, optional notes, a status (active, archived) and a creation time',
        '{a thing} has a title, a due date, a priority (low, normal, high) and a done flag',
        '{a thing} has a name, a category, an amount and a date',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is expected sooner or later, and none is needed to start.',
      options: ['Reminders', 'Importing and exporting', 'Charts and statistics', 'Syncing between devices'],
    },
    {
      id: 'deleting',
      slot: 'security',
      topic: 'Deleting',
      text: 'Can a deleted {thing} be brought back?',
      why: 'It changes every query, so it is hard to add later.',
      options: [
        'A deleted {thing} can be restored for 30 days',
        'Deleting {a thing} is final, after a confirmation',
      ],
      settledBy: /\b(soft.delet|restor|undo|trash)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof that it keeps things',
      text: 'What do you do, and what do you see, that proves it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        '{a thing} that is added shows in the list with the same values, also after a restart',
        'A change to {a thing} shows wherever it is listed, and a deleted one is listed nowhere',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      topic: 'Invalid values',
      text: 'What happens when someone saves {a thing} with a missing or invalid value?',
      why: 'Bad records are easier to refuse than to clean up.',
      options: [
        'Saving {a thing} with a missing or invalid value is refused with a message that names the field',
        '{a thing} with a missing value is saved as a draft, and marked as incomplete',
      ],
      settledBy: /\b(invalid|required field|validat)/,
    },
    {
      id: 'duplicates',
      slot: 'edge',
      topic: 'Duplicates',
      text: 'What happens when the same {thing} is added twice?',
      why: 'It decides what makes {a thing} unique.',
      options: [
        'Adding the same {thing} twice shows a warning, and keeps one unless the user insists',
        'Adding the same {thing} twice keeps both, each with its own id',
      ],
      settledBy: /\b(duplicate|unique|twice)/,
    },
  ],
};
