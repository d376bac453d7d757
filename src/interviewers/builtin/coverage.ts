// Which rows of the catalogue apply to an interview, and which its answers have settled.

import type { Concern } from './catalogue/concern';
import { singular } from './english';
import { modelNamed } from './models';
import { thingOf } from './questions/wording';
import { textOf, type Situation } from './situation';

const FEWEST_FIELDS = 3;

function hasModel(situation: Situation): boolean {
  return modelNamed(thingOf(situation) ?? '', situation.state.survey?.places ?? [], true) !== undefined;
}

/** In existing code, the products of "add soft delete for products" are there already, found or not. */
function isNewThing(situation: Situation): boolean {
  const { feature = '', thing = '' } = situation.subject;
  const isWanted = situation.projectType === 'greenfield' || singular(feature).endsWith(thing);
  return isWanted && !hasModel(situation);
}

/** In a revision, the earlier seed's fields count only if they are those of the same thing. */
export function hasFields(situation: Situation): boolean {
  const owner = `${thingOf(situation)?.replaceAll(' ', '_') ?? ''}.`;
  const names = situation.settled.flatMap(({ fields = [], inherited }) =>
    fields.map(({ name }) => name).filter((name) => !inherited || name.startsWith(owner)),
  );
  // What is repaired, or has a model in the code, has its other fields already.
  const isThere = situation.sets.lead?.kind === 'repair' || hasModel(situation);
  return new Set(names).size >= (isThere ? 1 : FEWEST_FIELDS);
}

/** An answer that named no fields or no check when asked costs the audit a question, so the rest is kept shorter. */
export function isRunningLong(situation: Situation): boolean {
  const wasAsked = (id: string) => [...situation.answered].some((concern) => concern.endsWith(id));
  return (wasAsked('.data') && !hasFields(situation)) || (wasAsked('.check') && !isChecked(situation));
}

/** Whether every criterion has a check of its own, or one check covers them all. */
export function isChecked({ settled }: Situation): boolean {
  const criteria = settled.filter(({ kind }) => kind === 'criterion');
  const isShared = settled.some(({ kind, check }) => kind !== 'criterion' && check);
  return isShared || (criteria.length > 0 && criteria.every(({ check }) => check));
}

export function applies(
  { only, when, unless, families, fromScratch }: Concern,
  situation: Situation,
): boolean {
  const { projectType, mode, wanted, subject } = situation;
  return (
    (!fromScratch || isNewThing(situation)) &&
    (only === undefined || only === projectType || only === mode) &&
    (when?.test(wanted) ?? true) &&
    !unless?.test(wanted) &&
    (families?.includes(subject.action?.family ?? 'other') ?? true)
  );
}

export function isSettled({ slot, settledBy }: Concern, id: string, situation: Situation): boolean {
  const { settled, typed, said } = situation;
  const fresh = settled.filter(({ inherited }) => !inherited);
  if (slot === 'data') return hasFields(situation);
  if (slot === 'outcome' && situation.mode === 'brief') return true;
  if (slot === 'non-goals')
    // A "no accounts" in passing is no answer to what else is left out.
    return settled.some(
      ({ kind, quote, round }) => kind === 'non-goal' && (!round || !/^(?:and )?no /i.test(quote)),
    );
  if (slot === 'acceptance')
    return fresh.filter(({ kind }) => kind === 'criterion').length > (situation.mode === 'revision' ? 0 : 1);
  // A status named "failed", or a manager who "rejects", says nothing of what happens on a failure.
  if (slot === 'failure')
    return (
      settledBy?.test(
        textOf(typed.filter(({ dimension, inherited }) => dimension !== 'goal' && !inherited)),
      ) ?? false
    );
  return (
    (settledBy?.test(said) ?? false) ||
    (!id.startsWith('general.') && settled.some(({ concern }) => concern === id))
  );
}
