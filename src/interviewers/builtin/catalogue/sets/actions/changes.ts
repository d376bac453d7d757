import type { Concern } from '../../concern';
import { CHANGES } from '../../verbs';
import { NEW_FIELDS, NON_GOALS } from './parts';

const WHO = {
  id: 'who',
  slot: 'rule',
  essential: true,
  topic: 'Who may {verb}',
  why: 'The check belongs on the server, so it has to be stated.',
  settledBy: /\b(only (the |an? |their )?(own|admin|author|staff|mod)|(their|my) own)/,
} as const;

/** The data and the rules of a change to a thing that is kept. */
export const changes: Concern[] = [
  {
    id: 'undo',
    slot: 'design',
    families: ['shelve', 'mark', 'merge', 'split', 'hand', 'share', 'use'],
    topic: 'Undoing it',
    text: 'Can {doing} {a thing} be undone?',
    why: 'To be undone, the earlier state has to be kept.',
    options: [
      'Whoever may {verb} {a thing} can undo it at any time',
      '{doing} {a thing} is final, and asks for a confirmation first',
      '{doing} {a thing} can be undone for 10 minutes, and is final after that',
    ],
    settledBy: /\b(undo|revers|revert|restor|permanent|final)/,
  },
  {
    ...NEW_FIELDS,
    families: ['shelve', 'mark', 'edit'],
    options: [
      '{a thing} gains these optional fields: {time field}, {done} at and {done} by',
      '{a thing} gains these optional fields: {done} at, {done} by and a reason',
      '{a thing} gains a list of changes, {done} at (optional) and {done} by (optional)',
    ],
  },
  {
    ...NEW_FIELDS,
    families: ['copy'],
    adds: false,
    options: [
      '{a thing} gains these optional fields: a source {thing} id, {done} at and {done} by',
      '{a thing} gains a list of changes, {done} at (optional) and {done} by (optional)',
    ],
  },
  {
    ...NEW_FIELDS,
    families: ['merge', 'split'],
    options: [
      '{a thing} gains these optional fields: {done} at, {done} by and a related {thing} id',
      '{a thing} gains a list of changes, {done} at (optional) and {done} by (optional)',
    ],
  },
  {
    ...NEW_FIELDS,
    families: ['hand', 'share'],
    options: [
      '{a thing} gains these optional fields: a list of recipients, {done} at and {done} by',
      '{a thing} gains these optional fields: a link token, an expiry time and {done} by',
    ],
  },
  {
    id: 'data',
    slot: 'data',
    families: ['use'],
    adds: true,
    topic: 'Fields of {doing} {a thing}',
    text: 'What has to be recorded each time someone has {done} {a thing}? List fields like this: a user id, a value, a time.',
    why: 'These become the typed fields that the code and its tests share.',
    options: [
      'Each entry has {a thing} id, a user id, a value and a creation time',
      'Each entry has {a thing} id, a user id and a creation time',
    ],
  },
  {
    ...WHO,
    families: CHANGES,
    text: 'Which {things} may {actor} {verb}, and may anyone else?',
    options: [
      'Only {actor} may {verb} {things}, and only those that they already have access to',
      'Only {actor} may {verb} {things}, whoever these belong to',
      'Both {actor} and the owner of {a thing} may {verb} it',
    ],
  },
  {
    ...WHO,
    families: ['use'],
    text: 'Who may {verb} {a thing}?',
    options: [
      'Any logged-in user who can see {a thing} may {verb} it',
      'Any logged-in user may {verb} {a thing}, except their own',
      'Only admins may {verb} {a thing}',
    ],
  },
  {
    ...WHO,
    families: CHANGES,
    text: 'Who may {verb} {a thing}?',
    options: [
      'Only those who may already change {a thing} may {verb} it',
      'Any logged-in user who can see {a thing} may {verb} it',
      'Only admins may {verb} {a thing}',
    ],
  },
  {
    ...NON_GOALS,
    families: CHANGES,
    options: [
      '{doing} {batch} at once',
      'Notifications about {doing} {things}',
      'An audit history of {doing} {things}',
    ],
  },
];
