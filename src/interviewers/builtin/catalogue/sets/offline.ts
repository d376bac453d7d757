import type { ConcernSet } from '../concern';

export const offline: ConcernSet = {
  id: 'offline',
  kind: 'feature',
  trigger:
    /\b(offline (mode|support|use|access|first|editing|reading)|(works?|usable|available) offline|pwa|service worker)\b|오프라인/,
  ideaOnly: true,
  names: /\bcopy\b/,
  thing: 'copy',
  concerns: [
    {
      id: 'ability',
      slot: 'outcome',
      essential: true,
      topic: 'What works offline',
      text: 'With no connection, can people only read, or also change things?',
      why: 'Changes need a queue, and a rule for conflicts.',
      options: [
        'Offline, people can read what they have, and cannot change it',
        'Offline, people can read and make changes, which are sent when the connection returns',
      ],
      settledBy: /\b(read.only|only read|queue)/,
    },
    {
      id: 'kept',
      slot: 'design',
      topic: 'What is kept on the device',
      text: 'Which data is there when the connection drops?',
      why: 'A device has little room, and a browser may clear it.',
      options: [
        'What the user has opened before is kept on the device',
        "All of the user's own data is kept on the device",
        'Only what the user has marked for offline use is kept',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a copy',
      text: 'What is noted about each copy on the device?',
      why: 'This tells a fresh copy from a stale one.',
      options: [
        'A copy has a key, a content, a version and a sync time',
        'A copy has a key, a content, a version and a status (synced, pending, conflicted)',
      ],
    },
    {
      id: 'logout',
      slot: 'rule',
      topic: 'Shared devices',
      text: 'What happens to the data on the device at logout?',
      why: 'The next person at that device can read it.',
      options: [
        'Logging out erases the offline data, after a warning if changes are unsent',
        'Offline data stays on the device, encrypted for its owner',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What need not work offline?',
      why: 'Each needs the server, or much storage.',
      options: ['Logging in', 'Full-text search', 'File uploads'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of offline use',
      text: 'What do you do in flight mode that proves it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'After one visit, a reload with the network off shows the kept data and an offline notice',
        'A change made with the network off reaches the server exactly once after reconnecting',
      ],
    },
    {
      id: 'missing',
      slot: 'failure',
      topic: 'What needs the network',
      text: 'What happens when someone tries something that needs the network?',
      why: 'A spinner that never ends is the usual result.',
      options: [
        'An action that needs the network is refused at once with a message, and what was typed stays',
        'Controls that need the network are disabled, with an error text that says why',
      ],
    },
    {
      id: 'conflict',
      slot: 'edge',
      topic: 'Changed meanwhile',
      text: 'What if the data changed on the server in the meantime?',
      why: "Someone's work is at stake.",
      options: [
        'On reconnecting, newer data replaces the kept copy, and a clash with an unsent change is shown to the user',
        'On reconnecting, the later change wins',
      ],
    },
  ],
};
