import type { Concern } from '../concern';

/** Words that speak of something going wrong. */
export const FAILURE_WORDS =
  /\b(fail|error|invalid|reject|refus|declin|den(y|ied)|time[sd]? ?out|unavailable|unreachable|malformed|corrupt|wrong|crash|non-zero|not found|[45]\d\d\b|exits? (with )?(code |status )?[1-9])|실패|오류|에러|거부|거절|失败|错误|失敗|エラー/;

const PROOF = {
  id: 'acceptance',
  slot: 'acceptance',
  topic: 'Proof that it works',
  why: 'This becomes the first acceptance criterion, so name an action and its visible result.',
} as const;

const FAILURE = {
  id: 'failure',
  slot: 'failure',
  topic: 'On bad input',
  why: 'Failure behaviour that nobody states ends up as a stack trace.',
  settledBy: FAILURE_WORDS,
} as const;

export const criteria: Concern[] = [
  {
    ...PROOF,
    text: 'You said "{use}". Give one case of that with real values: what do you do, and what exactly do you see?',
    options: [
      '{use}, as an automated scenario proves on a clean installation',
      'A first-time user gets through the main use of {feature} within 2 minutes, without help',
    ],
  },
  {
    ...PROOF,
    fromScratch: true,
    text: 'Picture the demo, with one real {thing}: what do you do, and what do you see that proves it is finished?',
    options: [
      'A new {thing} can be used as soon as it is saved, and has the same values after a restart',
      'A first-time user gets through the main use of {feature} within 2 minutes, without help',
    ],
  },
  {
    ...PROOF,
    text: 'Picture the demo of {feature}: what do you do, and what do you see that proves it is finished?',
    options: [
      'The worked example in the documentation of {feature} gives exactly the result that it states',
      'A first-time user gets through the main use of {feature} within 2 minutes, without help',
    ],
  },
  {
    ...FAILURE,
    text: 'Which values are not allowed for the {fields} of {a thing}, and what happens when someone gives one?',
    options: [
      '{a thing} with an invalid or missing {fields} is refused with a message that names the field, and nothing is saved',
      '{a thing} with an invalid or missing {fields} is kept as a draft, and marked as incomplete',
    ],
  },
  {
    ...FAILURE,
    text: 'What is most likely to go wrong with {feature}, and what should happen then?',
    options: [
      'Invalid input is refused with a message that names the cause, and nothing is changed',
      'Invalid input is skipped with a warning, and the rest is processed',
      'A step that fails is tried once more, and then ends in a message that names the cause',
    ],
  },
  {
    id: 'regression',
    slot: 'edge',
    only: 'brownfield',
    topic: 'Effect on the rest',
    text: 'What shows that {feature} did no harm to the rest of the product?',
    why: 'New behaviour is only half of what has to be checked.',
    options: [
      'Every existing test passes without being edited',
      'Without using {feature}, the product gives the same results as before the change',
      'Data saved before the change still loads, with the same values',
    ],
    settledBy: /\b(existing tests|same (results?|output|behaviou?r) as before|regression)/,
  },
  {
    id: 'first-use',
    slot: 'edge',
    topic: 'With nothing there yet',
    text: 'What does someone see who tries {feature} with no data or input at all?',
    why: 'It is the first thing that every new user meets, and the last that gets tested.',
    options: [
      'With no data or input, a message says what to do first',
      'With no data or input, a built-in example is shown',
    ],
    settledBy: /\b(empty|no (data|input|results)|first (run|use|launch))\b/,
  },
];
