import type { Concern } from '../../concern';
import { CHANGES } from '../../verbs';
import { PROOF } from './parts';

/** What proves a change to a thing that is kept, and when it is refused. */
export const changeCriteria: Concern[] = [
  {
    ...PROOF,
    families: ['copy'],
    text: 'Someone has just {done} {a thing} {how}. What do they see that proves it worked?',
    options: [
      '{doing} {a thing} gives a second one with the same content, and editing either leaves the other as it was',
      'Someone who may not {verb} {a thing} is refused, and the {thing} is as before',
    ],
  },
  {
    ...PROOF,
    families: ['merge'],
    text: 'Someone has just {done} two {things}. What do they see that proves it worked?',
    options: [
      '{doing} two {things} leaves one, which holds everything that belonged to either, exactly once',
      'Someone who may not {verb} {a thing} is refused, and the {thing} is as before',
    ],
  },
  {
    ...PROOF,
    families: ['split'],
    text: 'Someone has just {done} {a thing} {how}. What do they see that proves it worked?',
    options: [
      'The parts of {a done thing} add up to exactly the original, and no total counts it twice',
      'Someone who may not {verb} {a thing} is refused, and the {thing} is as before',
    ],
  },
  {
    ...PROOF,
    families: ['edit'],
    text: 'Someone has just {done} {a thing} {how}. What do they see that proves it worked?',
    options: [
      '{a done thing} shows its new values at once and after a reload, and no other {thing} changes',
      'Someone who may not {verb} {a thing} is refused, and the {thing} is as before',
    ],
  },
  {
    ...PROOF,
    families: CHANGES,
    text: 'Someone has just {done} {a thing} {how}. What do they see that proves it worked?',
    options: [
      '{a thing} that is {done} {how} shows as {done} at once and after a reload, and no other {thing} changes',
      'Someone who may not {verb} {a thing} is refused, and the {thing} is as before',
    ],
  },
  {
    id: 'refusal',
    slot: 'failure',
    families: CHANGES,
    essential: true,
    topic: 'When it is refused',
    text: 'In which cases can {a thing} not be {done}, and what happens if someone tries?',
    why: 'Each case that is not named here will be allowed.',
    options: [
      '{doing} {a thing} {until} that has already passed is refused with a message, and nothing changes',
      '{doing} {a thing} is refused with the reason when it no longer exists or the user lacks the right, and is allowed in every other state',
      '{doing} {a thing} is refused with the reason once anything else depends on it, and nothing changes',
    ],
    settledBy: /\b(refus|reject|cannot be|can.t be|4\d\d\b)/,
  },
  {
    id: 'twice',
    slot: 'edge',
    families: CHANGES,
    when: /^.*\b(bulk|batch|at once|all \w+s)\b/,
    topic: 'When only some can be {done}',
    text: 'If only some of the {things} can be {done}, what happens to the others?',
    why: 'A half-finished batch is hard to notice and to repair.',
    options: [
      'The {things} that can be {done} are, and the rest are listed with the reason',
      'Unless all the chosen {things} can be {done}, none is',
    ],
  },
  {
    id: 'twice',
    slot: 'edge',
    families: ['copy'],
    topic: 'Telling copies apart',
    text: 'How are the copies told apart when the same {thing} is {done} twice?',
    why: 'Names and addresses often have to be unique.',
    options: [
      '{doing} {a thing} twice gives two copies, named with "(copy)" and "(copy 2)"',
      'Each copy of {a thing} needs a new name from the user before it is saved',
    ],
  },
  {
    id: 'twice',
    slot: 'edge',
    families: ['edit', 'merge', 'split'],
    topic: 'Two at once',
    text: 'What if someone else changes {a thing} just as it is being {done}?',
    why: 'Otherwise one of them loses work unawares.',
    options: [
      '{doing} {a thing} that changed in the meantime is refused, and its current values are shown',
      'Of two simultaneous changes to {a thing}, the later wins',
    ],
  },
  {
    id: 'twice',
    slot: 'edge',
    families: CHANGES,
    topic: '{doing} twice',
    text: 'What if the same {thing} is {done} twice?',
    why: 'Double clicks and retries make that certain.',
    options: [
      'Repeating the same request to {verb} {a thing} succeeds, and has no second effect',
      'A second request to {verb} {a thing} is refused with a message that it is already {done}',
    ],
    settledBy: /\b(twice|idempoten)/,
  },
];
