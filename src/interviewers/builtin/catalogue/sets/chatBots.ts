import type { ConcernSet } from '../concern';

export const chatBots: ConcernSet = {
  id: 'chat-bots',
  kind: 'vehicle',
  trigger:
    /\b((discord|slack|telegram|whatsapp|matrix|teams|twitch|irc) (bot|app)|bot (for|on|in) (discord|slack|telegram|whatsapp))\b|(디스코드|슬랙|텔레그램) ?봇/,
  hides: ['integrations', 'discussions'],
  thing: 'message',
  concerns: [
    {
      id: 'occasion',
      slot: 'outcome',
      essential: true,
      when: /^.*\b(daily|weekly|hourly|every (day|morning|week))/,
      topic: 'When it speaks',
      text: 'At what time and in which channel does {feature} post, and what does the message say?',
      why: 'The members of one channel may live in different time zones.',
      options: [
        'The bot posts a fixed text, at a time and in a channel and time zone that an admin sets by command',
        'The bot posts a fixed text on weekdays at 9:00, in a channel and time zone named in its configuration',
      ],
    },
    {
      id: 'occasion',
      slot: 'outcome',
      essential: true,
      topic: 'When it speaks',
      text: 'What makes {feature} act, and where does it post?',
      why: 'Reading every message needs a permission that commands do not.',
      options: [
        'The bot answers slash commands, in the channel where they were given',
        'The bot posts at set times, in a channel and a time zone that an admin sets',
        'The bot reads the messages of chosen channels, and reacts to those that match',
      ],
      settledBy: /\b(slash|mention)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What does it keep about each {thing}? List fields like this: a channel id, an author id, a text.',
      why: 'These become the typed fields that the code and its tests share.',
      options: [
        '{a thing} has a channel id, an author id, a text and a time',
        '{a thing} has a server id, a channel id, a schedule and an enabled flag',
      ],
    },
    {
      id: 'reach',
      slot: 'rule',
      topic: 'Reach',
      text: 'Does it serve one server, or any that adds it?',
      why: 'With more than one, each needs its own settings and data.',
      options: [
        'The bot serves one server, with its token and settings taken from the environment',
        'Any server can add the bot, and the data of each is kept apart',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is a second interface to keep working.',
      options: ['A web dashboard', 'Other chat platforms', 'Direct messages'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a reply',
      text: 'Name one thing that happens in the chat, and the exact message that the bot then posts.',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Against a stand-in for the chat service, one trigger makes the bot post exactly one message in the right channel',
        'The help command lists every command with an example',
      ],
    },
    {
      id: 'refused',
      slot: 'failure',
      topic: 'When it cannot post',
      text: 'What if the chat service is down, or the bot may not post there?',
      why: 'A silent bot looks like a dead one.',
      options: [
        'A post that fails is tried 3 more times, and is then logged with the channel and the cause',
        'A post that fails is reported to the admin who set the bot up',
      ],
    },
    {
      id: 'restart',
      slot: 'edge',
      topic: 'After downtime',
      text: 'What about things that were due while the bot was off?',
      why: 'A restart should not flood the channel.',
      options: [
        'After a restart, the bot keeps its settings, and does not post what it missed',
        'After a restart, the bot posts what it missed, once',
      ],
    },
  ],
};
