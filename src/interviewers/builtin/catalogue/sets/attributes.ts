import { anyOf } from '../../english';
import type { ConcernSet } from '../concern';

const VALUE = `(?:[\\w-]+ ){0,2}${anyOf(`date deadline time status priority colou?r description note nickname name title subtitle
  number code address location url price weight size estimate duration icon image bio flag field info information`)}s?`;

/** One more value on a thing that exists: "add a due date to tasks". */
export const attributes: ConcernSet = {
  id: 'attributes',
  kind: 'feature',
  trigger: new RegExp(
    `^add (?:an? )?${VALUE} (?:to|on|for) (?:each \\w+|\\w+s)$|^\\w+s (?:need|(?:should|must) have) an? ${VALUE}$`,
  ),
  names: /(?<= (?:to|on|for|each) )\w+$|^\w+(?= need| should| must)/,
  ideaOnly: true,
  thing: 'record',
  concerns: [
    {
      id: 'source',
      slot: 'outcome',
      essential: true,
      topic: 'Who sets it',
      text: 'Who sets {feature} of {a thing}, and when?',
      why: 'This decides which forms and calls have to change.',
      options: [
        'Whoever creates or edits {a thing} sets {feature}',
        'Only admins set {feature} of {a thing}',
        'The product works out {feature} of {a thing}, and nobody edits it',
      ],
    },
    {
      id: 'effect',
      slot: 'design',
      topic: 'What it affects',
      text: 'Where does it show, and does anything act on it?',
      why: 'A value that is sorted or filtered on needs an index.',
      options: [
        'Wherever {a thing} is shown, so is {feature}, and nothing acts on it',
        '{things} show {feature}, and can be sorted and filtered by it',
        'Only the details of {a thing} show {feature}',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      adds: true,
      topic: 'Fields of {a thing}',
      text: 'Which type and which values may {feature} have? Write it like this: {name} (text, optional).',
      why: 'This becomes the typed field that the code and its tests share.',
      options: [
        '{a thing} has an id, an optional {name} and an update time',
        '{a thing} has an id, a required {name} and an update time',
      ],
    },
    {
      id: 'existing',
      slot: 'rule',
      essential: true,
      topic: '{things} that exist',
      text: 'What do the {things} that exist today get as their {name}?',
      why: 'A required value with no default stops the migration.',
      options: [
        'Existing {things} have no {name} until someone sets it',
        'A migration gives existing {things} a default {name}',
      ],
      settledBy: /\b(backfill|migrat|default)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What can wait?',
      why: 'Each is asked for soon after a new field.',
      options: [
        'Setting {feature} in bulk',
        'A history of earlier values',
        'Notifications based on {feature}',
      ],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof that it is kept',
      text: 'What do you do, and what do you see, that proves {a thing} keeps {feature}?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        '{a thing} saved with {feature} shows the same value after a reload',
        '{a thing} saved before the change still opens and saves',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      topic: 'Invalid values',
      text: 'Which values are not allowed for {feature}, and what happens with one?',
      why: 'Bad values are easier to refuse than to clean up.',
      options: [
        'A value of the wrong type for {feature} is refused with a message that names the field, and the {thing} is as before',
        'A value of the wrong type for {feature} is dropped with a warning, and the rest is saved',
      ],
      settledBy: /\b(invalid|validat)/,
    },
  ],
};
