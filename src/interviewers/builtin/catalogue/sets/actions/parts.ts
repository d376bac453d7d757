import type { Concern } from '../../concern';
import type { Family } from '../../verbs';

export function forFamily(family: Family, concerns: Concern[]): Concern[] {
  return concerns.map((concern) => ({ ...concern, families: [family] }));
}

export const EFFECT = { id: 'effect', slot: 'outcome', essential: true, topic: 'Effect of {doing}' } as const;

export const PROOF = {
  id: 'acceptance',
  slot: 'acceptance',
  topic: 'Proof of {doing}',
  why: 'This becomes the first acceptance criterion.',
} as const;

export const NON_GOALS = {
  id: 'non-goals',
  slot: 'non-goals',
  topic: 'Out of scope',
  text: 'Besides {doing} {things}, what might someone expect that can wait?',
  why: 'What is not ruled out tends to get built.',
} as const;

export const NEW_FIELDS = {
  id: 'data',
  slot: 'data',
  only: 'brownfield',
  adds: true,
  topic: 'Fields of {a thing}',
  text: 'What has to be recorded when {a thing} is {done}? List fields like this: {done} at, a reason.',
  why: 'These become the typed fields that the code and its tests share.',
} as const;
