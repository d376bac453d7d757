import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import { type Interview, usableFindings } from '../log/state';
import { ownLines, withIds } from './lines';
import { type Commission, type Spec, stampOf } from './spec';

const CORRECTIONS: (string | undefined)[] = [PROTOCOL_CONCERNS.wording, PROTOCOL_CONCERNS.missingScope];

/** A revision starts from the old seed's lines, as they were written. */
function specOfParent(state: Interview): Spec | undefined {
  const { header, inherited } = state;
  if (!header.parent) return undefined;
  const { title = '', goal } = header.parent;
  const lines = withIds(state, [], inherited.flatMap(ownLines));
  return { title, goal, goalRestsOn: [], lines, seen: inherited.map(stampOf) };
}

/** Works out what of the last specification still stands, and what has to be written. */
export function commissionFor(state: Interview): Commission {
  const earlier = state.spec ?? specOfParent(state);
  if (!earlier)
    return { kept: [], toWrite: state.ledger, title: undefined, goal: undefined, needsGoal: true };

  const seen = new Set(earlier.seen);
  const unchanged = new Set([
    ...state.ledger.filter((entry) => seen.has(stampOf(entry))).map(({ id }) => id),
    ...usableFindings(state).map(({ id }) => id),
  ]);
  const stands = (restsOn: string[]) => restsOn.every((id) => unchanged.has(id));
  const kept = earlier.lines.filter(({ restsOn }) => stands(restsOn));
  // A line may have said several things, of which only one was withdrawn.
  const lostALine = new Set(
    earlier.lines.filter(({ restsOn }) => !stands(restsOn)).flatMap(({ restsOn }) => restsOn),
  );
  const toWrite = state.ledger.filter(({ id }) => !unchanged.has(id) || lostALine.has(id));

  const isReworded = toWrite.some(({ concern }) => concern === PROTOCOL_CONCERNS.wording);
  const isOutdated =
    !state.spec ||
    !stands(earlier.goalRestsOn) ||
    toWrite.some(({ concern }) => CORRECTIONS.includes(concern));
  return {
    kept,
    toWrite,
    title: earlier.title || undefined,
    goal: earlier.goal,
    needsGoal: isReworded || (isOutdated && !earlier.goalIsOwn),
  };
}
