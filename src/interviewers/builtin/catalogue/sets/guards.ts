import type { ConcernSet } from '../concern';

export const guards: ConcernSet = {
  id: 'guards',
  kind: 'feature',
  trigger:
    /^(?:(?:please|we|i|should|need|want|to|let's) )*(prevent|forbid|disallow|enforce|don.t (let|allow)|stop \w+ from)\b|(?<=add )((input|form|request|server.side) )?validation\b/,
  ideaOnly: true,
  names: /\brefusal\b/,
  thing: 'refusal',
  concerns: [
    {
      id: 'rule',
      slot: 'outcome',
      essential: true,
      topic: 'The rule',
      text: 'Give the rule at its edge: which case is just still allowed, and which is the first to be refused?',
      why: 'Off-by-one lives exactly there.',
      options: [
        'The limits follow from the types and constraints that the data already has',
        'The limits are settings, and an admin can change them',
      ],
    },
    {
      id: 'override',
      slot: 'design',
      topic: 'Exceptions',
      text: 'May anyone get past the rule?',
      why: 'Support staff will need to, one day.',
      options: [
        'The rule holds for everyone, with no override',
        'An admin may override the rule, and that is logged with a reason',
      ],
      settledBy: /\b(overrid|except|bypass)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a refusal',
      text: 'What does a refusal tell the caller?',
      why: 'A screen needs it to point at the right field.',
      options: [
        'A refusal has a code, a message and a field name',
        'A refusal has a code, a message, a limit and an actual value',
      ],
    },
    {
      id: 'existing',
      slot: 'rule',
      essential: true,
      only: 'brownfield',
      topic: 'Data that breaks it already',
      text: 'What about stored data that breaks the rule today?',
      why: 'A new check can lock people out of their own records.',
      options: [
        'Stored data that breaks the rule still loads, and has to comply when it is next changed',
        'Stored data that breaks the rule is corrected once, by a migration',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What can wait?',
      why: 'Each is asked for soon after a new rule.',
      options: [
        'Warnings before the limit is reached',
        'A report of refused attempts',
        'Translated messages',
      ],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of the rule',
      text: 'Name one attempt that must be refused, and a close one that must go through.',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'An attempt just past the limit is refused by the server, and one just within it succeeds',
        'The rule holds for a direct call that goes round the screens',
      ],
    },
    {
      id: 'refused',
      slot: 'failure',
      topic: 'After a refusal',
      text: 'What does someone see when they are refused, and what is left of their attempt?',
      why: 'A bare "invalid" sends them to support.',
      options: [
        'A refusal names the rule and the remedy, changes nothing, and keeps what was typed',
        'The allowed part is carried out, and the refused part is named in a message',
      ],
    },
    {
      id: 'race',
      slot: 'edge',
      topic: 'Two at once',
      text: 'What if two attempts are each allowed alone, but not together?',
      why: 'A check followed by a write lets both through.',
      options: [
        'Of two simultaneous attempts that together break the rule, exactly one succeeds',
        'Both attempts succeed, and the breach is reported to an admin',
      ],
    },
  ],
};
