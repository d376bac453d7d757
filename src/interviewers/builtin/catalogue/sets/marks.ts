import type { ConcernSet } from '../concern';

export const marks: ConcernSet = {
  id: 'marks',
  kind: 'feature',
  trigger:
    /\b(bookmark(s|ing)?|favou?rites?|wish ?lists?|upvot\w+|(?<=add )(likes|stars|votes|reactions)|like button|(?<=s |can |to )like(?= an? ))\b|즐겨찾기|위시 ?리스트|찜|좋아요/,
  unless:
    /\b(manager|organi[sz]er|app|api|service|import|export|search|tags?|folders?|of bookmarks)\b|\b(for|to|on) bookmarks/,
  hides: ['screens'],
  names: /bookmark|favou?rite|upvote|like|star|vote|reaction/,
  ideaOnly: true,
  fromScratch: true,
  thing: 'saved item',
  concerns: [
    {
      id: 'purpose',
      slot: 'outcome',
      essential: true,
      topic: 'Purpose',
      text: 'What are {things} for?',
      why: 'A private list needs only a lookup; a public count invites cheating.',
      options: [
        '{things} are private, and give each user a list to come back to',
        '{things} are counted in public, to show what is popular',
        '{things} give each user a private list, and a public count',
      ],
      settledBy: /\b(private(ly)?|public(ly)?|count)\b/,
    },
    {
      id: 'list',
      slot: 'design',
      topic: 'The list',
      text: 'Where does someone find their own {things} again?',
      why: 'A list of its own is a second screen or endpoint to build.',
      options: [
        'Each user has a list of their {things}, newest first',
        "The existing list gets a filter for the user's {things}",
        '{things} show only on the items themselves',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What do you keep about each {thing}?',
      why: 'The user and the item together are its key.',
      options: [
        '{a thing} has a user id, an item id and a creation time',
        '{a thing} has a user id, an item id, an optional note and a creation time',
      ],
    },
    {
      id: 'who',
      slot: 'rule',
      essential: true,
      topic: 'Who may add one',
      text: 'Does someone have to be logged in to add {a thing}?',
      why: 'Without an account, it lives on one device and cannot be counted honestly.',
      options: [
        'Only logged-in users can add or remove {things}, and only their own',
        'Visitors can add {things} too, which stay on their device',
      ],
      settledBy: /\b((logged|signed).in|anonymous|visitors?)\b/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each turns a small feature into a large one.',
      options: ['Folders or collections', 'Sharing with others', 'Recommendations'],
    },
    {
      id: 'cap',
      slot: 'security',
      topic: 'Limit',
      text: 'How many {things} may one user have?',
      why: 'Without a cap, their list needs pages.',
      options: [
        'There is no cap on {things}, and their list comes in pages',
        'A user may have at most 500 {things}',
      ],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof that it works',
      text: 'What proves that {things} work?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'After a user adds {a thing}, the item shows as marked for that user only, until they remove it',
        "{a thing} added on one device shows on the user's other devices",
      ],
    },
    {
      id: 'gone',
      slot: 'failure',
      topic: 'Deleted items',
      text: 'What happens to {a thing} when its item is deleted or hidden?',
      why: 'Otherwise the list points at nothing, or at what it should not show.',
      options: [
        '{a thing} whose item is unavailable is left out of the list, with no error',
        '{a thing} whose item is unavailable stays in the list, marked as gone',
      ],
    },
    {
      id: 'twice',
      slot: 'edge',
      topic: 'Adding twice',
      text: 'What happens when someone adds the same {thing} twice?',
      why: 'Double clicks and retries make that certain.',
      options: [
        'Adding the same {thing} twice leaves exactly one',
        'Adding the same {thing} a second time removes it',
      ],
      settledBy: /\b(twice|duplicate|idempoten)/,
    },
  ],
};
