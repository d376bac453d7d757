import type { SetOfQuestions } from '../ChecklistItem';

export const bookings: SetOfQuestions = {
  id: 'bookings',
  name: 'bookings',
  items: [
    {
      id: 'unit',
      slot: 'purpose',
      essential: true,
      topic: 'What is booked',
      text: 'What does a booking take up?',
      why: 'Fixed slots are a list; free times need a check for overlaps.',
      options: [
        'A booking takes one fixed time slot',
        'A booking takes any free period, from a start to an end',
        'A booking takes one place, up to a set capacity',
      ],
    },
    {
      id: 'approval',
      slot: 'design',
      topic: 'Confirmation',
      text: 'Is a booking final at once?',
      why: 'Approval adds a waiting state, during which the time may or may not be held.',
      options: [
        'A booking is confirmed at once if the time is free',
        'A booking holds its time until staff approve or decline it',
      ],
    },
    {
      id: 'zones',
      slot: 'rule',
      topic: 'Time zones',
      text: 'Whose clock do the times follow?',
      why: 'Daylight saving moves bookings that are stored as local times.',
      options: [
        'Times are stored in UTC, and shown in the time zone of the place that is booked',
        "Times are stored in UTC, and shown in each viewer's own time zone",
      ],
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
      slot: 'rule',
      topic: 'Cancelling',
      text: 'Who may cancel, and until when?',
      why: 'Late cancellations leave time that nobody can use.',
      options: [
        'The booker or an admin may cancel at any time before the start',
        'The booker may cancel until 24 hours before the start',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of a booking',
      text: 'What must be true after someone books?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Booking a free time lists it for the booker, and shows it as taken to everyone else',
        'Cancelling a booking makes its time available again at once',
      ],
    },
    {
      id: 'race',
      slot: 'edge',
      essential: true,
      topic: 'Double booking',
      text: 'What happens when two people take the last opening at the same moment?',
      why: 'Checking first and saving afterwards lets both through.',
      options: [
        'Of two simultaneous requests for the last opening, exactly one succeeds and the other is told that it is taken',
        'An opening is held for 5 minutes for whoever picks it first',
      ],
    },
  ],
};
