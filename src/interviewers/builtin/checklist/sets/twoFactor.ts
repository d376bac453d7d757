import type { SetOfQuestions } from '../ChecklistItem';

export const twoFactor: SetOfQuestions = {
  id: 'two-factor',
  name: 'two-factor login',
  turnsOn: 'auth',
  items: [
    {
      id: 'factor',
      slot: 'purpose',
      essential: true,
      topic: 'Second factor',
      text: 'What is the second factor?',
      why: 'They differ in cost, and in how easily they are phished.',
      options: [
        'Users enter a code from an authenticator app (TOTP)',
        'Users confirm with a passkey or a security key',
        'Users enter a code sent by text message or email',
      ],
    },
    {
      id: 'who',
      slot: 'design',
      topic: 'Who must use it',
      text: 'Who has to set it up?',
      why: 'Making it compulsory needs a path for everyone who has not.',
      options: [
        'Each user chooses whether to turn the second factor on',
        'Admins must use a second factor, and others may',
        'Everyone must set up a second factor at their next login',
      ],
    },
    {
      id: 'recovery',
      slot: 'rule',
      essential: true,
      topic: 'Lost device',
      text: 'How does someone get back in after losing their device?',
      why: 'Recovery is the weakest way in, and the commonest support request.',
      options: [
        'Each user gets 10 single-use recovery codes when enrolling',
        'Only an admin can remove a lost factor',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each adds another state to the login flow.',
      options: [
        'Remembering trusted devices',
        'More than one factor for a user',
        'Asking again before sensitive actions',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of protection',
      text: 'What proves that the factor protects an account?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'An enrolled user who passes only the first login step reaches no protected resource',
        'Enrolment takes effect only after the user has passed the new factor once',
      ],
    },
    {
      id: 'wrong',
      slot: 'failure',
      topic: 'Wrong attempts',
      text: 'What happens after wrong attempts?',
      why: 'Short codes can be guessed if attempts are free.',
      options: [
        'After 5 wrong attempts the second step is refused for 15 minutes',
        'After 3 wrong attempts the login starts again, and the user is told by email',
      ],
    },
  ],
};
