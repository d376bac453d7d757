import { EFFECT, forFamily, NON_GOALS, PROOF } from './parts';

/** What makes a result from each input: "rename photos by date". */
export const conversions = forFamily('convert', [
  {
    ...EFFECT,
    text: 'Once {things} are {done} {how}, what exactly does one look like? Give an example, before and after.',
    why: 'One real example settles the format better than a description.',
    options: [
      '{things} are {done} {how} in one fixed format, which the README shows with an example',
      '{things} are {done} {how} in a format that the user can set, with a default',
      'The user sees a preview of each {done} {thing}, and confirms it',
    ],
  },
  {
    id: 'reach',
    slot: 'design',
    topic: 'Which {things}',
    text: 'Which {things} are {done}, and which are passed over?',
    why: 'Whatever is not named here is handled by accident.',
    options: [
      'The user chooses which {things} are {done}, by naming them or the place that holds them',
      'Every {thing} within reach is {done}, with no choosing',
      'Only the {things} that match a filter given by the user are {done}',
    ],
    settledBy: /\b(recursive|subfolders?|filter|only the|between|all)\b/,
  },
  {
    id: 'original',
    slot: 'rule',
    topic: 'The originals',
    text: 'What happens to the original when {a thing} is {done}?',
    why: 'A mistake that overwrites the original cannot be taken back.',
    options: [
      'The original {thing} is never overwritten, and the result is stored separately',
      'The original {thing} is changed in place, and a dry run shows beforehand what would change',
    ],
    settledBy: /\b(dry.run|overwrit|in place|originals?)\b/,
  },
  {
    ...NON_GOALS,
    options: [
      'Watching for new {things} in the background',
      'Undoing a finished run',
      'Fetching {things} from cloud storage',
    ],
  },
  {
    id: 'twice',
    slot: 'edge',
    topic: 'Two with one result',
    text: 'What if two {things} end up with the same name or place once {done}?',
    why: 'Otherwise the second silently replaces the first.',
    options: [
      'When two {done} {things} would collide, the second gets a numbered suffix, and both are kept',
      'When two {done} {things} would collide, the second is left as it is and reported',
    ],
    settledBy: /\b(colli[ds]|same name|suffix)/,
  },
  {
    id: 'data',
    slot: 'data',
    topic: 'Fields of {a thing}',
    text: 'What has to be known about each {thing} to {verb} it? List fields like this: a path, a date, a status (done, skipped).',
    why: 'These become the typed fields that the code and its tests share.',
    options: [
      '{a thing} has a source, {basis}, a result and a status (done, skipped, failed)',
      '{a thing} has a source path, a result path and a status (done, skipped, failed)',
      '{a thing} has a name, a size, a format and a status (done, skipped, failed)',
    ],
  },
  {
    ...PROOF,
    text: 'Take one real example of {doing} {things} {how}: what goes in, and what exactly must come out?',
    options: [
      '{doing} three sample {things} gives exactly the results that are kept beside them with the tests',
      '{doing} the same {thing} a second time gives the same result',
    ],
  },
  {
    id: 'refusal',
    slot: 'failure',
    essential: true,
    topic: 'When it cannot be {done}',
    text: 'What happens with {a thing} that {lacks}?',
    why: 'Real input always holds such a case.',
    options: [
      '{a thing} that {lacks} is left out with a warning that names it, and the rest go on',
      '{a thing} that {lacks} stops the work with an error, before anything is changed',
    ],
    settledBy: /\b(skip|missing|lacks?|unreadable|unreachable|malformed|invalid)/,
  },
]);
