import type { ConcernSet } from '../concern';

export const bookings: ConcernSet = {
  id: 'bookings',
  kind: 'feature',
  trigger:
    /\b(bookings?|reservations?|appointments?|(book|reserve) (an? |\w+ )?(rooms?|desks?|tables?|seats?|slots?|meetings?|class(es)?|courts?))\b|예약/,
  fromScratch: true,
  thing: 'booking',
  names: /booking|reservation|appointment/,
  concerns: [
    {
      id: 'unit',
      slot: 'outcome',
      essential: true,
      topic: 'What is booked',
      text: 'What does {a thing} take up?',
      why: 'Fixed slots are a list; free times need a check for overlaps.',
      options: [
        '{a thing} takes one fixed time slot',
        '{a thing} takes any free period, from a start to an end',
        '{a thing} takes one place, up to a set capacity',
      ],
      settledBy: /\b(slots?|seats?|capacity)\b/,
    },
    {
      id: 'approval',
      slot: 'design',
      topic: 'Confirmation',
      text: 'Is {a thing} final at once?',
      why: 'Approval adds a waiting state, during which the time may or may not be held.',
      options: [
        '{a thing} is confirmed at once if the time is free',
        '{a thing} holds its time until staff approve or decline it',
      ],
      settledBy: /\b(approv|confirmed (at once|immediately))/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What do you keep about each {thing}?',
      why: 'These decide what a calendar can show.',
      options: [
        '{a thing} has a resource id, a booker id, a start time, an end time and a status (confirmed, cancelled)',
        '{a thing} has a slot id, a name, an email address, a party size and a status (requested, confirmed, cancelled)',
      ],
    },
    {
      id: 'zones',
      slot: 'rule',
      topic: 'Time zones',
      text: 'Whose clock do the times follow?',
      why: 'Daylight saving moves {things} that are stored as local times.',
      options: [
        'Times are stored in UTC, and shown in the time zone of the place that is booked',
        "Times are stored in UTC, and shown in each viewer's own time zone",
      ],
      settledBy: /\b(utc|time ?zones?)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each changes what "free" means.',
      options: ['Recurring series', 'Waiting lists', 'Calendar sync', 'Taking payment'],
    },
    {
      id: 'cancelling',
      slot: 'security',
      topic: 'Cancelling',
      text: 'Who may cancel, and until when?',
      why: 'Late cancellations leave time that nobody can use.',
      options: [
        'The booker or an admin may cancel at any time before the start',
        'The booker may cancel until 24 hours before the start',
      ],
      settledBy: /\bcancel(s|ling|lation)?\b/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of {a thing}',
      text: 'What must be true after someone books?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Booking a free time lists it for the booker, and shows it as taken to everyone else',
        'Cancelling {a thing} makes its time available again at once',
      ],
    },
    {
      id: 'impossible',
      slot: 'failure',
      topic: 'Impossible times',
      text: 'What happens to {a thing} in the past, or outside opening hours?',
      why: 'The form is not the only way in.',
      options: [
        '{a thing} in the past or outside the allowed hours is refused with the reason',
        '{a thing} outside the allowed hours is refused, and the nearest free time is offered',
      ],
    },
    {
      id: 'race',
      slot: 'edge',
      essential: true,
      topic: 'Double {thing}',
      text: 'What happens when two people take the last opening at the same moment?',
      why: 'Checking first and saving afterwards lets both through.',
      options: [
        'Of two simultaneous requests for the last opening, exactly one succeeds and the other is told that it is taken',
        'An opening is held for 5 minutes for whoever picks it first',
      ],
      settledBy: /\b(double.book|overlap|simultaneous|same (moment|time|slot))/,
    },
  ],
};
