import { EFFECT, forFamily, NON_GOALS, PROOF } from './parts';

/** What tells something and changes nothing: "sort orders by date". */
export const views = forFamily('show', [
  {
    ...EFFECT,
    text: 'What exactly does someone see once {things} are {done} {how}? Give one example.',
    why: 'One real example settles the content better than a description.',
    options: [
      '{things} are {done} {how} when the user asks for it, and nothing that is stored changes',
      '{things} are {done} {how} by default, and the result follows each change',
      '{things} are {done} {how} as a summary, with the details on request',
    ],
  },
  { ...NON_GOALS, options: ['Saving earlier results', 'Per-user settings', 'Exporting the results'] },
  {
    ...PROOF,
    text: 'Take one real example of {doing} {things} {how}: what goes in, and what exactly must come out?',
    options: [
      'Three examples of {doing} {things} give exactly the results that were worked out by hand',
      '{doing} the same {things} a second time gives the same result',
    ],
  },
  {
    id: 'refusal',
    slot: 'failure',
    essential: true,
    topic: 'With data missing',
    text: 'What if some of the data that is needed for {doing} {things} is missing?',
    why: 'Real data always holds such a case.',
    options: [
      'Where data is missing, that {thing} is marked as incomplete, and the rest are still {done}',
      'Where data is missing, an error names it, and no partial result is shown',
    ],
    settledBy: /\b(skip|missing|lacks?|incomplete)/,
  },
  {
    id: 'none',
    slot: 'edge',
    topic: 'With no {things}',
    text: 'What shows when there is no {thing} to {verb}?',
    why: 'Silence looks like a failure.',
    options: [
      'With no {thing} to {verb}, a message says so, and it does not count as an error',
      'With no {thing} to {verb}, nothing is shown or sent',
    ],
    settledBy: /\b(empty|none|nothing to)\b/,
  },
]);
