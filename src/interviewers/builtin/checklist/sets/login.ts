import type { SetOfQuestions } from '../ChecklistItem';

export const login: SetOfQuestions = {
  id: 'login',
  name: 'logging in',
  turnsOn: 'auth',
  items: [
    {
      id: 'method',
      slot: 'purpose',
      essential: true,
      topic: 'Way of logging in',
      text: 'How do people prove who they are?',
      why: 'Passwords bring resets and hashing with them; a provider brings an outside dependency.',
      options: [
        'People log in with an email address and a password',
        'People log in through an outside provider, such as Google or GitHub',
        'People log in with a one-time link sent by email',
        "People log in through their organisation's single sign-on",
      ],
    },
    {
      id: 'accounts',
      slot: 'design',
      topic: 'Who gets an account',
      text: 'Who may create an account?',
      why: 'Open sign-up needs verification and protection from abuse.',
      options: [
        'Anyone can sign up, after confirming their email address',
        'Accounts are created by invitation only',
        'Only people who already have an account can log in',
      ],
    },
    {
      id: 'session',
      slot: 'rule',
      essential: true,
      topic: 'Staying logged in',
      text: 'How does someone stay logged in, and for how long?',
      why: 'A session on the server can be revoked at once; a signed token is valid until it expires.',
      options: [
        'A login is a server-side session in an HttpOnly cookie, which ends after 14 days without use',
        'A login is a signed token that lasts 15 minutes, with a refresh token that can be revoked',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which account features can wait?',
      why: 'Each is a project of its own.',
      options: ['Two-factor authentication', 'Roles and permissions', 'Account deletion', 'Profile editing'],
    },
    {
      id: 'guessing',
      slot: 'rule',
      topic: 'Guessing attacks',
      text: 'What stops someone from trying thousands of logins?',
      why: 'Every public login is attacked within days.',
      options: [
        'After 5 failed attempts, an account and its caller must wait 15 minutes',
        'After 3 failed attempts, a CAPTCHA must be solved',
        'Limiting attempts is left to the identity provider',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of login',
      text: 'What must a successful login make possible?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'A visitor who is not logged in is kept out of a protected resource, and reaches it after logging in',
        'A user who logs in is still logged in after closing and reopening the client',
      ],
    },
    {
      id: 'refused',
      slot: 'failure',
      topic: 'Failed login',
      text: 'What does someone see when a login fails?',
      why: 'A message that is too helpful tells an attacker which accounts exist.',
      options: [
        'A failed login shows one message, whether or not the account exists, and grants no access',
        'A failed login says whether the account or the proof was wrong, and grants no access',
      ],
    },
  ],
};
