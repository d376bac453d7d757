import { forFamily, EFFECT, NEW_FIELDS, NON_GOALS, PROOF } from './parts';

/** What happens by itself: "lock accounts after 5 failed logins". */
export const automatic = forFamily('other', [
  {
    ...EFFECT,
    text: 'What exactly happens when {things} are {done} {how}, and what sets it off?',
    why: 'The verb alone leaves this to a guess.',
    options: [
      '{things} are {done} {how} automatically, with no step by the user',
      '{things} are {done} {how} automatically, but only for those who switch it on',
      '{things} are {done} {how} only when someone starts it',
    ],
  },
  {
    id: 'notice',
    slot: 'design',
    only: 'brownfield',
    topic: 'Who is told',
    text: 'Is anyone told when {a thing} is {done}, and can it be reversed?',
    why: 'What happens unasked has to be visible, or it looks like a bug.',
    options: [
      '{a thing} is {done} silently, and its owner or an admin can reverse it',
      'The owner is told when {a thing} is {done}, and can reverse it',
      '{a thing} is {done} silently, and that is final',
    ],
  },
  {
    id: 'existing',
    slot: 'rule',
    only: 'brownfield',
    topic: '{things} that exist',
    text: 'Does this also apply to the {things} that exist already?',
    why: 'Otherwise its first run may change all of them at once.',
    options: [
      '{things} are {done} only on the basis of what happens after the release',
      'Existing {things} are {done} too, as soon as it is released',
    ],
  },
  {
    ...NON_GOALS,
    options: [
      'Per-user settings for {doing} {things}',
      'An admin screen for {doing} {things}',
      'Statistics on {doing} {things}',
    ],
  },
  {
    ...PROOF,
    text: 'Give one case in which {a thing} must be {done}, and a close one in which it must not.',
    options: [
      '{a thing} is {done} {how} with no step by the user, and one that falls just short of the condition is not',
      '{things} are still {done} {how} after a restart',
    ],
  },
  {
    id: 'refusal',
    slot: 'failure',
    essential: true,
    topic: 'When it fails',
    text: 'What if {doing} {a thing} fails, with nobody watching?',
    why: 'A silent failure can go on for weeks.',
    options: [
      'When {doing} {a thing} fails, the cause is logged, the rest of the work goes on, and it is tried again next time',
      'When {doing} {a thing} fails, the work stops and an admin is alerted',
    ],
    settledBy: /\b(retr(y|ie)|fails)/,
  },
  {
    id: 'twice',
    slot: 'edge',
    topic: '{doing} twice',
    text: 'What if it is set off twice for the same {thing}?',
    why: 'Restarts and retries make that certain.',
    options: [
      'When it is set off twice for the same occasion, {a thing} is {done} only once',
      'Each time that it is set off, the {thing} is {done} afresh',
    ],
    settledBy: /\b(twice|idempoten)/,
  },
  {
    ...NEW_FIELDS,
    options: [
      '{a thing} gains these optional fields: {done} at, a cause and an attempt count',
      '{a thing} gains a list of changes, {done} at (optional) and a cause (optional)',
    ],
  },
]);
