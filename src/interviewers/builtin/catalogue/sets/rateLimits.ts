import type { ConcernSet } from '../concern';

export const rateLimits: ConcernSet = {
  id: 'rate-limits',
  kind: 'feature',
  trigger: /\b(rate.limit\w*|throttl\w+|quotas?)\b/,
  hides: ['http-api', 'login'],
  thing: 'limit',
  concerns: [
    {
      id: 'key',
      slot: 'outcome',
      essential: true,
      topic: 'Who is counted',
      text: 'Whose requests are counted together?',
      why: 'Many people can share one address, and one attacker can have many.',
      options: [
        'Requests are counted for each user or key, and by address for anonymous callers',
        'Requests are counted for each IP address',
        'Requests are counted for each customer organisation',
      ],
      settledBy: /\b(per|each|by) (user|ip|api key|key|tenant|account)/,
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
      settledBy: /\d+ (requests|calls|attempts)|\d+ ?\/ ?(s|min)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a limit',
      text: 'What describes a limit?',
      why: 'These become its configuration and its counters.',
      options: [
        'A limit has a caller key, a maximum count, a window duration and a reset time',
        'A limit has a route name, a refill rate and a burst size',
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
      settledBy: /\b(redis|in.memory|shared store)/,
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
      slot: 'acceptance',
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
    {
      id: 'reset',
      slot: 'edge',
      topic: 'After the wait',
      text: 'What happens once the wait is over?',
      why: 'Counting refused requests can lock a caller out for good.',
      options: [
        'A caller who waits for the stated time is served again, even if requests were refused meanwhile',
        'A caller who keeps sending while limited has to wait twice as long',
      ],
    },
  ],
};
