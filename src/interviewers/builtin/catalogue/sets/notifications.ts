import type { ConcernSet } from '../concern';

export const notifications: ConcernSet = {
  id: 'notifications',
  kind: 'feature',
  trigger:
    /\b(notif(y|ies|ications?)|remind(s|ers?)?|alerts?(?! (box|dialog))|newsletter|digests?|sms|(sends?|sending|gets?|receives?) (\w+ ){0,3}e-?mails?|^e-?mail (users|customers|me))\b|알림|通知/,
  thing: 'notification',
  names: /notification|reminder|alert|digest|newsletter/,
  concerns: [
    {
      id: 'channel',
      slot: 'outcome',
      essential: true,
      topic: 'Channel',
      text: 'How do the {things} reach people?',
      why: 'Each channel has its own provider, consent rules and ways to fail.',
      options: [
        '{things} are sent by email',
        '{things} appear inside the product, with an unread count',
        '{things} are pushed to phones or browsers',
        '{things} are posted to a team chat',
      ],
      settledBy: /\b(e-?mails?|push|sms|in.app|slack|discord|teams|telegram)\b|이메일|푸시/,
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
      settledBy: /\b(when(ever)?|before|after|daily|weekly)\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What do you keep about each {thing}?',
      why: 'You will be asked whether one was sent.',
      options: [
        '{a thing} has a recipient id, an event type, a message, a status (queued, sent, failed) and a send time',
        '{a thing} has a recipient id, a title, a link, a read flag and a creation time',
      ],
    },
    {
      id: 'consent',
      slot: 'rule',
      topic: 'Opting out',
      text: 'Can people turn them off?',
      why: 'For anything but essential messages, the law often requires it.',
      options: [
        'Each user can turn off each kind of {thing}, and that is obeyed from the next one on',
        '{things} are essential to the service, and cannot be turned off',
      ],
      settledBy: /\b(unsubscrib|opt.(out|in)|turn (them )?off|mute)/,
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
      id: 'sending',
      slot: 'security',
      topic: 'Sending',
      text: 'May the action that causes {a thing} wait for it to be sent?',
      why: 'Otherwise a slow provider makes your product slow.',
      options: [
        '{things} are sent in the background, and never delay or fail the action that caused them',
        '{things} are sent during the action, which reports whether that worked',
      ],
      settledBy: /\b(background|queue|async)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of delivery',
      text: 'What proves that the right person is told?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'The event produces one {thing} for its recipient within 1 minute, and none for anyone else',
        'Each {thing} names its subject, and links straight to it',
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
      settledBy: /\b(retr(y|ie)|bounce|undeliver)/,
    },
    {
      id: 'duplicates',
      slot: 'edge',
      topic: 'Duplicates',
      text: 'What if the same event is handled twice?',
      why: 'Retries make that certain, sooner or later.',
      options: [
        'Handling the same event twice sends one {thing}',
        'Events about one subject within 10 minutes are merged into one {thing}',
      ],
      settledBy: /\b(twice|duplicate|dedup)/,
    },
  ],
};
