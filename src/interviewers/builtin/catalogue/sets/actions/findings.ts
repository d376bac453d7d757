import { EFFECT, forFamily, NON_GOALS, PROOF } from './parts';

/** What picks some things out of many: "detect dead links". */
export const findings = forFamily('find', [
  {
    ...EFFECT,
    topic: 'Action on {things}',
    text: 'Once it has {done} the {things}, does it only report them, or act on them too?',
    why: 'A report can afford a false alarm; an action cannot.',
    options: [
      'The {things} are only listed, and nothing is changed',
      'The {things} are listed, and the user decides what happens to each',
      'The {things} are dealt with at once, and a log says what was done',
    ],
    settledBy: /\b(only (lists?|reports?|prints?)|never (deletes?|changes?))\b/,
  },
  {
    id: 'data',
    slot: 'data',
    adds: true,
    topic: 'Fields of {a thing}',
    text: 'What should the result say about each {thing}? List fields like this: a name, a location, a reason.',
    why: 'These become the columns of the result, and the types in the code.',
    options: [
      '{a thing} has a label, a location, a cause and a check time',
      '{a thing} has a location, a cause and a status (new, dismissed, resolved)',
    ],
  },
  { ...NON_GOALS, options: ['Running on a schedule', 'A history of earlier runs', 'Notifications'] },
  {
    ...PROOF,
    text: 'Describe a small test case: which {things} must it report, and which near miss must it leave alone?',
    options: [
      'A sample with 2 {things} and 1 near miss reports exactly those 2',
      'A second run on an unchanged sample reports the same {things}, in the same order',
    ],
  },
  {
    id: 'refusal',
    slot: 'failure',
    essential: true,
    topic: 'What cannot be examined',
    text: 'While it looks for {things}, what happens with something that it cannot read or reach?',
    why: 'Otherwise an incomplete result passes for a clean one.',
    options: [
      'What cannot be read or reached is named in a warning, apart from the {things}, and the run goes on',
      'What cannot be read or reached stops the run with an error that names it',
    ],
    settledBy: /\b(skip|unreadable|unreachable|permission denied)/,
  },
  {
    id: 'none',
    slot: 'edge',
    topic: 'With no {things}',
    text: 'What does it say when there are no {things}?',
    why: 'Silence looks like a failure.',
    options: [
      'A run that comes upon no {things} says so, with the number of things that it examined',
      'A run that comes upon no {things} shows and sends nothing',
    ],
    settledBy: /\b(empty|none|nothing (is )?found)\b/,
  },
]);
