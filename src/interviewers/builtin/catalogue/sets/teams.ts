import type { ConcernSet } from '../concern';

export const teams: ConcernSet = {
  id: 'teams',
  kind: 'feature',
  trigger:
    /\b(multi.?tenan\w+|(?<=add |support |introduce )(teams|organi[sz]ations|workspaces)|team (accounts|workspaces)|invitations?|invite (\w+ ){0,2}(members|teammates|colleagues|users|people|others))\b|초대/,
  unless: /\b(microsoft teams|wedding|party|calendar)\b/,
  ideaOnly: true,
  names: /team(?=s?\b)|organi[sz]ation|workspace|tenant|project|household/,
  thing: 'team',
  concerns: [
    {
      id: 'ownership',
      slot: 'outcome',
      essential: true,
      topic: 'Ownership',
      text: 'What belongs to {a thing}, and can one person be in more than one?',
      why: 'Every query will have to know whose data it is reading.',
      options: [
        'Data belongs to {a thing}, and a person can be a member of more than one',
        'Data belongs to {a thing}, and each person is in exactly one',
        'Data stays with its author, who can share it with {a thing}',
      ],
    },
    {
      id: 'joining',
      slot: 'design',
      essential: true,
      topic: 'Joining',
      text: 'How does someone join?',
      why: 'Whoever holds an open link gets in.',
      options: [
        'An admin of the {thing} invites by email, with a link that works once and for 7 days',
        'Anyone with the join link of the {thing} becomes a member',
        'People ask to join, and an admin approves',
      ],
      settledBy: /\b(by e-?mail|link|approve)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a membership',
      text: 'What do you keep about each membership?',
      why: 'These become the typed fields that the code and its tests share.',
      options: [
        'A membership has {a thing} id, an email, a role (admin, member) and a status (invited, active, removed)',
        'A membership has {a thing} id, a user id, an inviter id and a join time',
      ],
    },
    {
      id: 'leaving',
      slot: 'rule',
      topic: 'Leaving',
      text: "What happens to someone's work when they leave or are removed?",
      why: 'Both their access and their data need an answer.',
      options: [
        'A removed member loses access at once, and their work stays with the {thing}',
        'A removed member loses access at once, and takes their own work with them',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Larger customers will ask for each.',
      options: ['Custom roles', 'Billing by seat', 'Single sign-on'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of separation',
      text: 'What proves that members get in, and nobody else?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'A new member sees the data of their {thing}, and a request for the data of another {thing} is refused',
        'An invited person with no account signs up, and lands in the {thing}',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      topic: 'An invitation that does not work',
      text: 'What happens with an invitation that is expired, used or withdrawn?',
      why: 'Invitations get forwarded.',
      options: [
        'An expired, used or withdrawn invitation is refused with a message that says whom to ask',
        'An expired invitation is refused, and the inviter is asked to renew it',
      ],
    },
    {
      id: 'last',
      slot: 'edge',
      topic: 'The last admin',
      text: 'Can the last admin leave?',
      why: 'Nobody could then manage or delete the {thing}.',
      options: [
        'The last admin cannot leave until another member is made admin',
        'When the last admin leaves, the longest-standing member becomes admin',
      ],
    },
  ],
};
