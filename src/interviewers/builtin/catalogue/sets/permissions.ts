import type { ConcernSet } from '../concern';

export const permissions: ConcernSet = {
  id: 'permissions',
  kind: 'feature',
  trigger: /\b(rbac|role.based|(?<!aria )roles|permissions|access control|authori[sz]ation)\b|권한/,
  fromScratch: true,
  thing: 'role',
  concerns: [
    {
      id: 'model',
      slot: 'outcome',
      essential: true,
      topic: 'Access model',
      text: 'How is it decided who may do what?',
      why: 'Fixed roles are a table; sharing single items is a subsystem.',
      options: [
        'Each user has one of a fixed set of roles',
        'Admins define roles from a list of permissions',
        'Owners share single items with chosen people',
      ],
      settledBy: /\b(fixed|custom) roles|\b(viewer|editor)s?\b/,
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
      id: 'data',
      slot: 'data',
      topic: 'Fields of a role assignment',
      text: 'What do you keep when someone is given a role?',
      why: 'You will be asked who allowed this, and when.',
      options: [
        'A role assignment has a user id, a role (viewer, editor, admin), a granter id and a grant time',
        'A role assignment has a user id, a role name, a scope id and an expiry time',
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
      settledBy: /\b(den(y|ied) (by default|unless)|default.deny)/,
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
      id: 'existing',
      slot: 'security',
      topic: 'Existing users',
      text: "Which role do today's users get?",
      why: 'The wrong default either locks them out or makes them all admins.',
      options: [
        'Existing users get the role that matches what they can do today',
        'Existing users get the lowest role, and one named user becomes admin',
      ],
      only: 'brownfield',
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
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
      settledBy: /\b(403|forbidden)/,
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
