import type { SetOfQuestions } from '../ChecklistItem';

export const rateLimits: SetOfQuestions = {
  id: 'rate-limits',
  name: 'limiting the rate of API requests',
  items: [
    {
      id: 'key',
      slot: 'purpose',
      essential: true,
      topic: 'Who is counted',
      text: 'Whose requests are counted together?',
      why: 'Many people can share one address, and one attacker can have many.',
      options: [
        'Requests are counted for each user or key, and by address for anonymous callers',
        'Requests are counted for each IP address',
        'Requests are counted for each customer organisation',
      ],
    },
    {
      id: 'allowance',
      slot: 'design',
      essential: true,
      topic: 'Allowance',
      text: 'How many requests are allowed?',
      why: 'Set it from what your busiest honest caller does.',
      options: [
        'A caller may make 100 requests a minute',
        'A caller may make 10 requests a minute',
        'Each route or plan has its own allowance, set in configuration',
      ],
    },
    {
      id: 'counters',
      slot: 'rule',
      topic: 'Counters',
      text: 'Must the count hold across several servers?',
      why: 'Counters in memory multiply the limit by the number of processes.',
      options: [
        'Counters are kept in a store that all instances share',
        'Counters are kept in the memory of a single process',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which neighbours of this can wait?',
      why: 'They look alike, but are different problems.',
      options: ['Billing by usage', 'Protection from distributed attacks', 'An admin interface'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of the limit',
      text: 'What does a caller get at the limit?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'The first request over the limit returns 429 with a Retry-After header, while other callers are still served',
        'Requests over the limit are delayed until they fit, and none is lost',
      ],
    },
    {
      id: 'store',
      slot: 'failure',
      topic: 'Counter failure',
      text: 'What happens when the counters cannot be read?',
      why: 'You are choosing between no protection and no service.',
      options: [
        'When the counters are unavailable, requests are let through and an error is logged',
        'When the counters are unavailable, requests are refused with 503',
      ],
    },
  ],
};
