import type { ConcernSet } from '../concern';

export const liveUpdates: ConcernSet = {
  id: 'live-updates',
  kind: 'feature',
  trigger:
    /\b(real.?time (updates?|sync|editing|collaboration)|live (updates?|view|feed)|web ?sockets?|server.sent events|without (a )?(refresh|reload)(ing)?|collaborative editing)\b|실시간/,
  ideaOnly: true,
  names: /\bupdate\b/,
  thing: 'update',
  concerns: [
    {
      id: 'direction',
      slot: 'outcome',
      essential: true,
      topic: 'What is live',
      text: 'Do people only see the changes of others, or edit one thing together?',
      why: 'Editing together needs merging, which is a far larger job.',
      options: [
        'People see the saved changes of others without reloading',
        'People edit one thing at the same time, and their edits are merged',
      ],
      settledBy: /\b(crdt|same time|together)\b/,
    },
    {
      id: 'delay',
      slot: 'design',
      topic: 'Delay',
      text: 'How late may a change show?',
      why: 'Polling is enough for seconds; less needs an open connection.',
      options: [
        'A change shows to others within 1 second, over an open connection',
        'A change shows to others within 15 seconds, by polling',
      ],
      settledBy: /\d ?(ms|s|seconds?)\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of an update',
      text: 'What does each update carry?',
      why: 'A sequence number lets a client notice what it missed.',
      options: [
        'An update has a subject id, a type, a sequence number and a payload',
        'An update has a subject id, a version and an author id',
      ],
    },
    {
      id: 'audience',
      slot: 'rule',
      essential: true,
      topic: 'Who gets an update',
      text: 'Who may receive an update?',
      why: 'A broadcast goes round the checks that the pages make.',
      options: [
        'An update goes only to those who may see its subject at that moment',
        'Updates carry only ids, and clients fetch the data through the existing checks',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is a feature of its own.',
      options: ['Showing who is online', 'Typing indicators', 'Push messages to closed apps'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a live update',
      text: 'With two windows side by side, what proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'A change saved in one window shows in a second window with no reload, exactly once',
        'A user who may not see the subject receives nothing about it',
      ],
    },
    {
      id: 'dropped',
      slot: 'failure',
      topic: 'Lost connection',
      text: 'What happens when the connection drops?',
      why: 'Phones and laptops drop it all day.',
      options: [
        'When the connection fails, a notice shows, and after reconnecting the view catches up on all that it missed',
        'When the connection fails, the page asks for a reload',
      ],
      settledBy: /\breconnect/,
    },
    {
      id: 'typing',
      slot: 'edge',
      topic: 'While someone is typing',
      text: 'What if an update arrives for something that the user is editing?',
      why: 'A refresh can wipe a half-filled form.',
      options: [
        'An incoming update never changes text that the user is editing, and a notice says that there is a newer version',
        'An incoming update is merged into the text that the user is editing',
      ],
    },
  ],
};
