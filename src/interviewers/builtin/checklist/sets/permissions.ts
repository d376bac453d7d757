import type { SetOfQuestions } from '../ChecklistItem';

export const permissions: SetOfQuestions = {
  id: 'permissions',
  name: 'roles and permissions',
  turnsOn: 'auth',
  items: [
    {
      id: 'model',
      slot: 'purpose',
      essential: true,
      topic: 'Access model',
      text: 'How is it decided who may do what?',
      why: 'Fixed roles are a table; sharing single items is a subsystem.',
      options: [
        'Each user has one of a fixed set of roles',
        'Admins define roles from a list of permissions',
        'Owners share single items with chosen people',
      ],
    },
    {
      id: 'reach',
      slot: 'design',
      topic: 'Reach of a role',
      text: 'Does a role hold everywhere, or within one team or project?',
      why: 'Adding that boundary later touches every check.',
      options: [
        'A role holds across the whole product',
        'A role holds within one team or project, and a user may have several',
      ],
    },
    {
      id: 'default',
      slot: 'rule',
      essential: true,
      topic: 'Default access',
      text: 'What holds for an action that no rule mentions?',
      why: 'New code will be added by people who forget the check.',
      options: [
        'Access is denied unless a rule allows it, and the server checks every request',
        'Reading is open to all logged-in users, and changing needs a rule',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which refinements can wait?',
      why: 'Each multiplies the cases to test.',
      options: ['Rules for single fields', 'Temporary access', 'Syncing groups from a directory'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of the rules',
      text: 'What proves that the rules hold?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'For every role and protected action, a direct request is allowed or refused as the table of roles says',
        'A user who loses a role is refused on their next request',
      ],
    },
    {
      id: 'denied',
      slot: 'failure',
      topic: 'Denied access',
      text: 'What does someone get who lacks permission?',
      why: 'Saying "forbidden" admits that the item exists.',
      options: [
        'A request without permission is refused as forbidden, and changes nothing',
        'A request without permission is answered as if the item did not exist',
      ],
    },
    {
      id: 'last',
      slot: 'edge',
      topic: 'The last admin',
      text: 'What happens when the last admin is removed?',
      why: 'Nobody would be left to undo it.',
      options: [
        'Removing or demoting the last admin is refused with a message',
        'Removing the last admin makes the longest-standing member an admin',
      ],
    },
  ],
};
