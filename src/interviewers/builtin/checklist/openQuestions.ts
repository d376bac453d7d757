// Questions that suit any software. They offer no options, since an option that suits any work says nothing of this one.

import type { ChecklistItem } from './ChecklistItem';

export const BEHAVIOUR: ChecklistItem = {
  id: 'behaviour',
  slot: 'purpose',
  topic: 'Behaviour',
  title: 'what exactly should happen',
  text: 'What exactly should happen, and when, that does not happen today?',
  why: 'The difference from today is what gets built. Whatever you leave out, the builder will guess.',
};

export const PURPOSE: ChecklistItem = {
  id: 'behaviour',
  slot: 'purpose',
  topic: 'Behaviour',
  title: 'who uses it, and what it does for them',
  text: 'Who or what uses it, and what exactly must it do for them?',
  why: 'This is what gets built. Whatever you leave out, the builder will guess.',
};

/** Takes the place of the question on behaviour, when the idea already says what becomes what. */
export const OLD_USES: ChecklistItem = {
  id: 'behaviour',
  slot: 'purpose',
  topic: 'Uses of the old one',
  title: 'what happens to uses of the old one',
  text: 'What should happen to anything that still uses the old one: must it keep working, or stop?',
  why: 'Callers, links and stored data do not change along with the code.',
};

export const INTERFACE: ChecklistItem = {
  id: 'interface',
  slot: 'design',
  topic: 'How it is used',
  title: 'how it is used: names, values and defaults',
  text: 'How is it called, switched on or configured? Give the exact names, the values that each accepts, and the default.',
  why: 'Names and defaults are hard to change once people rely on them.',
};

export const DATA: ChecklistItem = {
  id: 'data',
  slot: 'design',
  topic: 'What is stored',
  title: 'what is stored',
  text: 'What has to be stored, if anything? You can list fields, as in "A loan has a due date and a status (open, returned)".',
  why: 'Stored data outlives the code that wrote it. Only the fields that you name go into the seed.',
};

export const UNCHANGED: ChecklistItem = {
  id: 'unchanged',
  slot: 'rule',
  topic: 'Must stay as it is',
  title: 'what must stay as it is',
  text: 'What must stay as it is for those who use the product today, including their data, settings and calls?',
  why: 'A builder cannot tell what people rely on from what is there by accident.',
};

export const LIMITS: ChecklistItem = {
  id: 'limits',
  slot: 'rule',
  topic: 'Limits',
  title: 'what it is built with, and its limits',
  text: 'What must it be built with or run on, and which limits of size, speed or security must it keep?',
  why: 'These rule out solutions that would otherwise look right.',
};

export const EXAMPLE: ChecklistItem = {
  id: 'example',
  slot: 'example',
  topic: 'Example',
  title: 'one real example',
  text: 'Give one real example: what goes in or is done, and what exactly comes out or is shown?',
  why: 'It becomes an acceptance criterion, and real values settle what a description leaves open.',
};

export const FAILURE: ChecklistItem = {
  id: 'failure',
  slot: 'failure',
  topic: 'When it goes wrong',
  title: 'what happens when it goes wrong',
  text: 'What should happen when the input is invalid or not allowed, or when a step fails? Say which error is given, if any.',
  why: 'Left unsaid, a failure is either hidden or stops everything.',
};

export const SPECIAL_CASES: ChecklistItem = {
  id: 'special-cases',
  slot: 'edge',
  topic: 'Special cases',
  title: 'which cases need a rule of their own',
  text: 'What should happen when a value is empty, missing or repeated, and when this is combined with other options or features?',
  why: 'Two builders agree on the usual case, and differ on these.',
};

export const NON_GOALS: ChecklistItem = {
  id: 'non-goals',
  slot: 'non-goals',
  topic: 'Out of scope',
  title: 'what is left out',
  text: 'What might a builder add or change along with this that you want left out?',
  why: 'Whatever is not ruled out may get built.',
};
