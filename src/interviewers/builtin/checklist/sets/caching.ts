import type { SetOfQuestions } from '../ChecklistItem';

export const caching: SetOfQuestions = {
  id: 'caching',
  name: 'caching',
  items: [
    {
      id: 'purpose',
      slot: 'purpose',
      essential: true,
      topic: 'Purpose of the cache',
      text: 'What should the cache spare?',
      why: 'It decides where the cache sits.',
      options: [
        'The cache spares repeated database queries or computation',
        'The cache spares calls to an outside service',
        'The cache spares clients from downloading the same response again',
      ],
    },
    {
      id: 'place',
      slot: 'design',
      topic: 'Place of the cache',
      text: 'Where are the entries kept?',
      why: 'Each process with its own cache can give a different answer.',
      options: [
        'Entries are kept in the memory of each process',
        'Entries are kept in a store that all instances share',
        'Entries are kept on disk, and survive a restart',
      ],
    },
    {
      id: 'staleness',
      slot: 'rule',
      essential: true,
      topic: 'Staleness',
      text: 'How out of date may an answer be?',
      why: 'This is the price of every cache.',
      options: [
        'An entry is dropped when its source changes, and after 5 minutes at the latest',
        'An entry may be up to 1 hour old',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Add them when measurements ask for them.',
      options: ['Warming up in advance', 'A second tier', 'An admin interface'],
    },
    {
      id: 'private',
      slot: 'rule',
      topic: 'Private data',
      text: 'May results that differ between users be cached?',
      why: "A key without the user shows one person's data to another.",
      options: [
        "Results that depend on the user are cached under that user's id only",
        'Only results that are the same for everyone are cached',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of the cache',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'A second identical request returns the same result without reaching the source',
        'Replaying a day of real requests serves at least 80% of them from the cache',
      ],
    },
    {
      id: 'down',
      slot: 'failure',
      topic: 'Cache failure',
      text: 'What happens when the cache cannot be reached or read?',
      why: 'A cache should make things faster, not more fragile.',
      options: [
        'When the cache fails, the result comes from the source and the failure is logged',
        'When the cache fails, the request is refused, to protect the source',
      ],
    },
  ],
};
