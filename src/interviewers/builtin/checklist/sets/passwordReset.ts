import type { SetOfQuestions } from '../ChecklistItem';

export const passwordReset: SetOfQuestions = {
  id: 'password-reset',
  name: 'password reset',
  turnsOn: 'auth',
  items: [
    {
      id: 'proof',
      slot: 'purpose',
      essential: true,
      topic: 'Proof of ownership',
      text: 'How does someone prove that the account is theirs?',
      why: 'Whoever passes this step owns the account.',
      options: [
        'The user gets a single-use link by email',
        'The user gets a six-digit code by email or text message',
        'An admin starts the reset after checking who is asking',
      ],
    },
    {
      id: 'afterwards',
      slot: 'design',
      topic: 'After the reset',
      text: 'What happens once the new password is set?',
      why: 'A reset is often the answer to a stolen login.',
      options: [
        'Setting a new password ends all existing logins, and the user logs in again',
        'Setting a new password logs the user in, and leaves other devices logged in',
      ],
    },
    {
      id: 'lifetime',
      slot: 'rule',
      essential: true,
      topic: 'Lifetime of a reset',
      text: 'How long does a reset stay valid?',
      why: 'Old messages sit in inboxes for years.',
      options: [
        'A reset works once, and expires after 30 minutes',
        'A reset works once, and expires after 24 hours',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which related features can wait?',
      why: 'Each is another way into an account, with its own risks.',
      options: ['Security questions', 'Changing the email address', 'Two-factor authentication'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of a reset',
      text: 'What must be true after a reset?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'After a reset, the new password logs in and the old one is refused',
        'After a reset, the new password logs in and the user is told of the change by email',
      ],
    },
    {
      id: 'stale',
      slot: 'failure',
      topic: 'Expired or used reset',
      text: 'What does someone see who comes with an expired or used reset?',
      why: 'It is the most common way for this flow to fail.',
      options: [
        'An expired or used reset is refused, changes nothing, and offers to send a new one',
        'An expired or used reset is refused, and leads to the login page',
      ],
    },
    {
      id: 'unknown',
      slot: 'edge',
      topic: 'Unknown address',
      text: 'What does the form say to an address that has no account?',
      why: 'A different answer reveals who your users are.',
      options: [
        'A request for an unknown address gets the same response as one for a known address',
        'A request for an unknown address is told that there is no such account',
      ],
    },
  ],
};
