import type { Concern } from '../concern';

export const revision: Concern[] = [
  {
    id: 'revision.reach',
    slot: 'outcome',
    only: 'revision',
    topic: 'Reach of the new need',
    text: 'Where does {feature} apply, among the things that the seed already asks for?',
    why: 'This shows which of the earlier requirements it touches.',
    options: [
      'The new need applies everywhere, and every earlier requirement stays',
      'The new need applies only from now on, and what exists already stays as it is',
      'The new need applies only where it is switched on',
    ],
  },
  {
    id: 'revision.acceptance',
    slot: 'acceptance',
    only: 'revision',
    topic: 'Proof of the new need',
    text: 'What do you do, and what do you see, that shows {feature} at work?',
    why: 'The earlier criteria would all pass without it.',
    options: [
      'A worked example of {feature} fails on the earlier version, and passes on the new one',
      'With {feature} in place, data saved by the earlier version shows the new behaviour too',
    ],
  },
  {
    id: 'revision.failure',
    slot: 'failure',
    only: 'revision',
    topic: 'When the new need cannot be met',
    text: 'What should happen in a case where {feature} cannot be carried out?',
    why: 'The earlier criteria know nothing of this failure.',
    options: [
      'When the new behaviour fails, the failure is logged and the earlier behaviour still completes',
      'When the new behaviour fails, the whole action is refused with a message, and nothing is changed',
    ],
  },
];
