import type { SetOfQuestions } from '../ChecklistItem';

export const notifications: SetOfQuestions = {
  id: 'notifications',
  name: 'notifications to users',
  items: [
    {
      id: 'channel',
      slot: 'purpose',
      essential: true,
      topic: 'Channel',
      text: 'How do the notifications reach people?',
      why: 'Each channel has its own provider, consent rules and ways to fail.',
      options: [
        'Notifications are sent by email',
        'Notifications appear inside the product, with an unread count',
        'Notifications are pushed to phones or browsers',
        'Notifications are posted to a team chat',
      ],
    },
    {
      id: 'occasion',
      slot: 'design',
      essential: true,
      topic: 'Occasion',
      text: 'Which event sends one, and to whom?',
      why: 'Too many, and people turn them all off.',
      options: [
        'A user is notified when someone else changes something of theirs',
        'A user is notified a set time before something of theirs is due',
        'A user gets one summary a day of what has happened',
      ],
    },
    {
      id: 'consent',
      slot: 'rule',
      topic: 'Opting out',
      text: 'Can people turn them off?',
      why: 'For anything but essential messages, the law often requires it.',
      options: [
        'Each user can turn off each kind of notification, and that is obeyed from the next one on',
        'Notifications are essential to the service, and cannot be turned off',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is a feature of its own.',
      options: ['Further channels', 'Quiet hours', 'Editable templates', 'Open and click tracking'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of delivery',
      text: 'What proves that the right person is told?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'The event produces one notification for its recipient within 1 minute, and none for anyone else',
        'Each notification names its subject, and links straight to it',
      ],
    },
    {
      id: 'undelivered',
      slot: 'failure',
      topic: 'Failed delivery',
      text: 'What happens when one cannot be delivered?',
      why: 'Providers have outages, and addresses go stale.',
      options: [
        'A failed delivery is tried 3 more times, and is then marked failed with the reason',
        'A failed delivery is logged and dropped',
      ],
    },
    {
      id: 'duplicates',
      slot: 'edge',
      topic: 'Duplicates',
      text: 'What if the same event is handled twice?',
      why: 'Retries make that certain, sooner or later.',
      options: [
        'Handling the same event twice sends one notification',
        'Events about one subject within 10 minutes are merged into one notification',
      ],
    },
  ],
};
