// Questions that suit any software. They offer no options, since an option that suits any work says nothing of this one.

import type { ChecklistItem } from './ChecklistItem';

export const OPEN_PREFIX = 'general.';

export const BEHAVIOUR: ChecklistItem = {
  id: 'behaviour',
  slot: 'purpose',
  topic: 'Behaviour',
  title: 'what exactly should happen',
  leftToBuilder: 'how the product behaves to meet the goal',
  text: 'What exactly should happen, and when, that does not happen today?',
  why: 'The difference from today is what gets built. Whatever you leave out, the builder will guess.',
};

export const PURPOSE: ChecklistItem = {
  id: 'behaviour',
  slot: 'purpose',
  topic: 'Behaviour',
  title: 'who uses it, and what it does for them',
  leftToBuilder: 'how the product behaves to meet the goal',
  text: 'Who or what uses it, and what exactly must it do for them?',
  why: 'This is what gets built. Whatever you leave out, the builder will guess.',
};

/** Takes the place of the question on behaviour, when the idea already says what becomes what. */
export const OLD_USES: ChecklistItem = {
  id: 'behaviour',
  slot: 'purpose',
  topic: 'Uses of the old one',
  title: 'what happens to uses of the old one',
  leftToBuilder: 'whether the old name keeps working',
  text: 'What should happen to anything that still uses the old one: must it keep working, or stop?',
  why: 'Callers, links and stored data do not change along with the code.',
};

export const INTERFACE: ChecklistItem = {
  id: 'interface',
  slot: 'design',
  topic: 'How it is used',
  title: 'how it is started, and its settings',
  leftToBuilder: 'how the new behaviour is started, and the names and defaults of its settings',
  text: 'Who or what starts it, from where, and which settings or defaults does it have?',
  why: 'These are hard to change once people rely on them. Say only what matters to you: the builder decides the rest.',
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
  leftToBuilder: 'which existing behaviour may change along with this work',
  text: 'What must stay as it is for those who use the product today, including their data, settings and calls?',
  why: 'A builder cannot tell what people rely on from what is there by accident.',
};

export const LIMITS: ChecklistItem = {
  id: 'limits',
  slot: 'rule',
  topic: 'Limits',
  title: 'what it is built with, and its limits',
  leftToBuilder: 'the technology, and any limits of size or speed',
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
  leftToBuilder: 'how invalid input and failures are handled',
  text: 'What should happen when the input is invalid or not allowed, or when a step fails?',
  why: 'Left unsaid, a failure is either hidden or stops everything.',
};

export const SPECIAL_CASES: ChecklistItem = {
  id: 'special-cases',
  slot: 'edge',
  topic: 'Special cases',
  title: 'which cases need a rule of their own',
  leftToBuilder: 'how empty, missing or repeated values are handled',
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

/** These ask for a description of the work itself. One of any length reads well with no topic in front. */
export function asksForDescription(concern: string): boolean {
  return [BEHAVIOUR, INTERFACE, EXAMPLE].some(({ id }) => concern === OPEN_PREFIX + id);
}
