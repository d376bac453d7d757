import type { Concern } from '../../concern';
import { EFFECT } from './parts';

/** What a change to a thing that is kept does, for each family of verbs. */
export const effects: Concern[] = [
  {
    ...EFFECT,
    families: ['shelve'],
    text: 'What changes once {a thing} is {done}: where does it still show, and what stops?',
    why: 'Every list, count and job that reads {things} has to follow this.',
    options: [
      '{a done thing} is left out of the default lists {until}, and then returns by itself',
      '{a done thing} stays on record, marked as {done}, and nothing more happens with it',
      '{a done thing} is left out of the default lists and searches, and shows under a filter of its own',
      '{a done thing} is deleted permanently, with all that belongs to it',
    ],
  },
  {
    ...EFFECT,
    families: ['mark'],
    when: /^.*\bschedul/,
    text: 'Who picks the time when {a thing} is {done}, and what happens before and at that time?',
    why: "Something has to run at that time, in someone's time zone.",
    options: [
      '{a done thing} is hidden from others until the time that the user picks, and then takes effect by itself',
      '{a done thing} shows to everyone with the time that the user picks, and then takes effect by itself',
    ],
  },
  {
    ...EFFECT,
    families: ['use'],
    when: /^.*(\b(report|flag)|신고)/,
    text: 'Who learns that {a thing} was {done}, and what happens to it meanwhile?',
    why: 'A report that nobody reads changes nothing.',
    options: [
      '{a done thing} goes into a queue for moderators, and stays visible until they decide',
      '{a done thing} is hidden after 3 reports, until a moderator decides',
    ],
  },
  {
    ...EFFECT,
    families: ['mark'],
    text: 'What changes once {a thing} is {done}, and for whom?',
    why: 'It may be a label, or the start of a process.',
    options: [
      '{a done thing} shows as {done} to everyone who can see it',
      '{a done thing} shows as {done}, and the people concerned get a notification',
      '{a done thing} shows as {done} only to the person who did it',
    ],
  },
  {
    ...EFFECT,
    families: ['edit'],
    text: 'What about {a thing} may be {done}, and what happens to the earlier values?',
    why: 'A history cannot be added afterwards.',
    options: [
      '{doing} {a thing} replaces the earlier values, and leaves its id and owner as they are',
      '{doing} {a thing} keeps the earlier values in a history',
      '{doing} {a thing} takes effect only once someone else approves it',
    ],
  },
  {
    ...EFFECT,
    families: ['copy'],
    text: 'When {a thing} is {done}, what does the copy take over?',
    why: 'A copy that shares its parts changes with the original.',
    options: [
      'The copy of {a thing} takes over its content and its parts, but gets its own id, dates and history',
      'The copy of {a thing} takes over only its own fields, and nothing that is attached to it',
      '{doing} {a thing} opens a filled-in form, and saves only on confirmation',
    ],
  },
  {
    ...EFFECT,
    families: ['merge'],
    text: 'When two {things} are {done}, which one remains, and whose values win?',
    why: 'Whatever points to the one that goes has to go somewhere.',
    options: [
      'The user picks the {thing} that remains, and all that pointed to the other now points to it',
      'The older {thing} remains, and its empty fields are filled from the other',
      'A new {thing} replaces both, with values that the user picks field by field',
    ],
  },
  {
    ...EFFECT,
    families: ['split'],
    text: 'How is {a thing} divided, and what becomes of the original?',
    why: 'Totals count it twice if both the whole and its parts remain.',
    options: [
      'The user sets each part of {a thing}, and the parts must add up to the original, which is kept',
      '{a thing} is divided into equal parts, and any remainder goes to the first',
      'The parts replace the original {thing}',
    ],
  },
  {
    ...EFFECT,
    families: ['hand'],
    text: 'What changes for each side when {a thing} is {done} {how}?',
    why: 'Waiting for consent adds a state and a screen.',
    options: [
      '{a done thing} shows on the receiving side at once, with its history',
      '{a done thing} shows on the receiving side at once, and the people concerned get a notification',
      '{a thing} is {done} only once the receiving side accepts it',
    ],
  },
  {
    ...EFFECT,
    families: ['share'],
    text: 'What can someone do with {a thing} that is {done} {how}?',
    why: 'Reading needs a check; editing needs a way to settle conflicts.',
    options: [
      'Recipients can read {a done thing} as it is now, but not change it',
      'Recipients can read and edit {a done thing}',
      'Recipients get a snapshot of the {thing}, which later changes do not reach',
    ],
  },
  {
    ...EFFECT,
    families: ['use'],
    text: 'Walk through {doing} {a thing} {how}: what does someone enter, and who sees the result?',
    why: 'The verb alone leaves this to a guess.',
    options: [
      'Everyone who can see {a thing} sees the result of {doing} it',
      'Only the person who did it sees the result of {doing} {a thing}',
      'The result of {doing} {a thing} shows to others once it is approved',
    ],
  },
];
