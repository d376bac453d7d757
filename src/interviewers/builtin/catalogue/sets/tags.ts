import type { ConcernSet } from '../concern';

export const tags: ConcernSet = {
  id: 'tags',
  kind: 'feature',
  trigger: /\b(?<=add |support |with )(tags|tagging|labels|categories)\b|태그/,
  unless: /\b(meta|html|git|aria|og|axis) (tags|labels)/,
  names: /tag|label|category/,
  ideaOnly: true,
  fromScratch: true,
  thing: 'tag',
  concerns: [
    {
      id: 'source',
      slot: 'outcome',
      essential: true,
      topic: 'Who makes them',
      text: 'Who decides which {things} exist?',
      why: 'Free text is quick to use and soon a mess; a fixed list needs someone to keep it.',
      options: [
        'People type any {thing} that they like, and it is created on first use',
        'People pick from {things} that an admin keeps',
      ],
      settledBy: /\b(free.(text|form)|predefined|fixed list)/,
    },
    {
      id: 'use',
      slot: 'design',
      topic: 'Use',
      text: 'What do people do with {things} once they are set?',
      why: 'Filtering by several at once needs a rule: all of them, or any.',
      options: [
        'People filter the list by one {thing} at a time',
        'People filter by two or more {things}, and see items that have all of them',
        '{things} are only shown, and nothing is filtered by them',
      ],
      settledBy: /\bfilter/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What do you keep about each {thing}?',
      why: 'An owner makes them personal; without one, everybody shares them.',
      options: [
        '{a thing} has an id, a name and a creation time',
        '{a thing} has an id, a name, a colour and an owner id',
      ],
    },
    {
      id: 'count',
      slot: 'rule',
      topic: 'Limits',
      text: 'How many {things} can one item have?',
      why: 'One is a column; several are a table of their own.',
      options: [
        'An item has at most 10 {things}, each of at most 30 characters',
        'An item has exactly one {thing}',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is easier to judge once you see what people create.',
      options: ['Nesting', 'Merging and renaming', 'Automatic suggestions'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof that it works',
      text: 'What proves that {things} work?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'An item that is given {a thing} shows it after a reload, and items without it do not',
        'Filtering by {a thing} lists exactly the items that have it',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      topic: 'Invalid names',
      text: 'What happens to a name that is empty or too long?',
      why: 'It ends up in addresses and on small badges.',
      options: [
        'A name that is empty or over the length limit is refused with a message, and the item is not changed',
        'An empty name is ignored, and a long one is cut to the limit',
      ],
    },
    {
      id: 'spelling',
      slot: 'edge',
      topic: 'Near duplicates',
      text: 'Are "Work" and "work " the same {thing}?',
      why: 'If not, each one splits into several.',
      options: [
        'Names that differ only in case or in surrounding spaces give the same {thing}',
        'Names that differ in case give different {things}',
      ],
    },
  ],
};
