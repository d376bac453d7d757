import type { ConcernSet } from '../concern';

export const discussions: ConcernSet = {
  id: 'discussions',
  kind: 'feature',
  trigger:
    /\b((?<!(code|doc|jsdoc|todo) )comments|commenting|comment on|(?<!team )chat(?! ?bot)|messaging|direct messages|forum|(product|customer|user) reviews)\b|댓글|채팅/,
  fromScratch: true,
  thing: 'message',
  names: /comment|review|message/,
  concerns: [
    {
      id: 'shape',
      slot: 'outcome',
      essential: true,
      topic: 'Shape of a conversation',
      text: 'How are {things} arranged?',
      why: 'Threads change the storage, the paging and the layout.',
      options: [
        '{things} form one flat list, in order of time',
        '{things} can have replies, one level deep',
        '{things} can have replies to any depth',
      ],
      settledBy: /\b(thread|nested|flat|replies)/,
    },
    {
      id: 'arrival',
      slot: 'design',
      topic: 'Arrival',
      text: 'When do others see a new {thing}?',
      why: 'Live updates need an open connection to each reader.',
      options: [
        'Others see a new {thing} the next time that they load the list',
        'Others see a new {thing} within 2 seconds, without reloading',
        'Others see a new {thing} once a moderator has approved it',
      ],
      settledBy: /\b(real.time|live|websocket|moderat)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What do you keep about each {thing}?',
      why: 'Edits and deletions need fields from the start.',
      options: [
        '{a thing} has an author id, a parent id, a body, a creation time and a deleted flag',
        '{a thing} has an author name, a body, a status (pending, visible, hidden) and a creation time',
      ],
    },
    {
      id: 'authors',
      slot: 'rule',
      essential: true,
      topic: 'Who may write',
      text: 'Who may write, edit and delete {things}?',
      why: 'Anything open to the public fills with spam.',
      options: [
        'Logged-in users may write {things}, and only the author or an admin may edit or delete one',
        'Anyone may write {things}, and only admins may delete them',
      ],
      settledBy: /\b(logged.in|anonymous|only the author)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is expected sooner or later, and none is needed to start.',
      options: ['Reactions', 'Mentioning other users', 'Attachments', 'Notifications'],
    },
    {
      id: 'content',
      slot: 'security',
      topic: 'Content',
      text: 'What may {a thing} contain?',
      why: 'Text from one user is shown to all the others.',
      options: [
        '{a thing} is plain text of at most 2,000 characters',
        '{a thing} is Markdown of at most 10,000 characters, with HTML removed',
      ],
      settledBy: /\b(markdown|plain text|rich text|\d+ characters)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of posting',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        '{a thing} that one user posts is shown to another, with its author and time, in the right order',
        '{a thing} that its author deletes is no longer shown to anyone',
      ],
    },
    {
      id: 'unsent',
      slot: 'failure',
      topic: 'Failed posting',
      text: 'What happens when posting fails?',
      why: 'People do not write it twice.',
      options: [
        'When posting fails, an error is shown and the text stays in the box',
        'When posting fails, the {thing} is marked as unsent and tried again',
      ],
    },
    {
      id: 'markup',
      slot: 'edge',
      topic: 'Markup',
      text: 'What happens to {a thing} that holds HTML or a script?',
      why: "It is the classic way to take over other users' accounts.",
      options: [
        'HTML or a script in {a thing} is shown as text, and never runs',
        '{a thing} that holds HTML is refused with a message',
      ],
      settledBy: /\b(xss|escap|saniti)/,
    },
  ],
};
