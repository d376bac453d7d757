import type { SetOfQuestions } from '../ChecklistItem';

export const search: SetOfQuestions = {
  id: 'search',
  name: 'search for users',
  turnsOn: 'database',
  items: [
    {
      id: 'matching',
      slot: 'purpose',
      essential: true,
      topic: 'Kind of matching',
      text: 'What counts as a match?',
      why: 'Substrings need only a query; ranked words and typos need an index.',
      options: [
        'A search matches whole words and their beginnings, in any order and any case',
        'A search matches an exact piece of text, such as a name or a number',
        'A search also matches words that have a typing mistake',
        'A search matches by meaning, even with no word in common',
      ],
    },
    {
      id: 'order',
      slot: 'design',
      topic: 'Order of results',
      text: 'Which items come first?',
      why: 'People look at the first five.',
      options: [
        'Matches are ranked by relevance, and a match in the title counts double',
        'The newest matches come first',
        'Matches are listed in alphabetical order',
      ],
    },
    {
      id: 'engine',
      slot: 'rule',
      essential: true,
      topic: 'Search engine',
      text: 'May search bring in a service of its own?',
      why: 'A separate index scales further, but has to be kept in step with the data.',
      options: [
        'Search runs inside the database, with no new service',
        'Search runs in the application, on the data that it already has',
        'Search uses a dedicated engine, whose index may lag by up to 1 minute',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which refinements can wait?',
      why: 'Each is easier to judge once you have real queries.',
      options: ['Suggestions while typing', 'Filters and facets', 'Synonyms', 'Saved queries'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of a search',
      text: 'Which search proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Searching for a word from the title of a known item lists it among the first 5 results',
        'An item that was just added or changed is found within 1 minute',
      ],
    },
    {
      id: 'nothing',
      slot: 'failure',
      topic: 'No match, or a strange query',
      text: 'What does someone get for a query that matches nothing, or is full of symbols?',
      why: 'Quotes and percent signs are syntax to most search back ends.',
      options: [
        'A query with no match, or with only symbols, shows an empty result with a hint, never an error',
        'A query with no match shows the nearest matches, marked as such, never an error',
      ],
    },
    {
      id: 'hidden',
      slot: 'edge',
      topic: 'Hidden items',
      text: 'What about items that the person searching may not see?',
      why: 'An index knows nothing of permissions unless it is told.',
      options: [
        'Results and counts leave out items that are deleted, or that the person may not see',
        'Results include every item, because all of them are public',
      ],
    },
  ],
};
