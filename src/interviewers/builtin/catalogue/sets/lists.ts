import type { ConcernSet } from '../concern';

export const lists: ConcernSet = {
  id: 'lists',
  kind: 'feature',
  trigger: /\b(paginat\w+|infinite scroll\w*|(?<=add )(sorting|filter(s|ing)))\b|페이지네이션/,
  hides: ['screens', 'http-api'],
  ideaOnly: true,
  thing: 'item',
  concerns: [
    {
      id: 'movement',
      slot: 'outcome',
      essential: true,
      topic: 'Moving through the list',
      text: 'How do people move through a long list of {things}?',
      why: 'Numbered pages allow jumps; a cursor stays right while the list changes.',
      options: [
        'People go on from the last {thing} that they saw, by a cursor',
        'People jump to a numbered page, and see the total',
        'People narrow the list until it fits on one page',
      ],
      settledBy: /\b(cursor|offset|infinite scroll|numbered)/,
    },
    {
      id: 'order',
      slot: 'design',
      topic: 'Order',
      text: 'In which order do {things} come by default?',
      why: 'Without a full order, items repeat or vanish between pages.',
      options: [
        'The newest {things} come first, with the id breaking ties',
        '{things} come in order of name, with the id breaking ties',
      ],
      settledBy: /\b(newest|oldest|sorted by|ordered by)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a list request',
      text: 'What can a caller ask for?',
      why: 'Each parameter is a promise, and needs an index.',
      options: [
        'A list request has a page size, a position, a sort key and a direction (ascending, descending)',
        'A list request has a page number, a page size, a status filter and a start date',
      ],
    },
    {
      id: 'size',
      slot: 'rule',
      topic: 'Page size',
      text: 'How many {things} come at once?',
      why: 'Without a cap, one request can ask for all of them.',
      options: ['A page holds 25 {things} by default, and at most 100', 'A page always holds 50 {things}'],
      settledBy: /\b(page size|per page)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each needs indexes of its own.',
      options: ['Text search', 'Saved views', 'Secondary sort keys'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of the list',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Going through a list of 250 {things} yields each matching one exactly once, in order',
        'Opening the same address again shows the same part of the list',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      topic: 'Bad parameters',
      text: 'What happens on an invalid size, position or key?',
      why: 'They come from addresses that people edit and bookmark.',
      options: [
        'An invalid parameter is refused with a message that names it',
        'An invalid parameter is replaced by its default',
      ],
    },
    {
      id: 'end',
      slot: 'edge',
      topic: 'Past the end',
      text: 'What comes after the last {thing}?',
      why: 'Callers need to know when to stop.',
      options: [
        'Asking past the end gives an empty list that says that there is no more',
        'Asking past the end gives the last page',
      ],
    },
  ],
};
