import { ideaIn } from '../../language/ideaIn';
import { shareWithin, topicWords } from '../../language/words';
import { oneLine } from '../../text/phrases';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Entry } from '../ledger/entry';
import type { Interview } from '../log/state';
import { commissionFor } from './commission';
import { checkFor } from './criteria';
import { ownLines, type UnnumberedLine, withIds } from './lines';
import { type Commission, type Spec, type SpecDraft, stampOf } from './spec';

type Heading = Pick<SpecDraft, 'title' | 'goal' | 'goalRestsOn'>;

/** The idea, and the user's rewording of it, need not be said twice when the goal already says all of it. */
export function isCarriedBy(goal: string, { kind, concern, text, fields, inherited }: Entry): boolean {
  const isGoal = concern === PROTOCOL_CONCERNS.idea || concern === PROTOCOL_CONCERNS.wording;
  const isPlain = kind === 'decision' && !inherited && !fields?.length;
  return isGoal && isPlain && (goal.includes(text) || shareWithin(topicWords(text), topicWords(goal)) === 1);
}

/** False once the user has taken back the sentence that states the idea. */
function isIdeaStanding({ header, ledger, withdrawn }: Interview): boolean {
  const { goal } = ideaIn(header.idea);
  const states = ({ text }: Entry) => goal.includes(text);
  return ledger.some(states) || !withdrawn.some((entry) => entry.round === 0 && states(entry));
}

/** A goal in the user's own words, which says nothing that they have since taken back. */
function ownGoal(state: Interview, earlierTitle: string | undefined): string {
  const { header, ledger, withdrawn } = state;
  const wording = ledger.findLast(({ concern }) => concern === PROTOCOL_CONCERNS.wording);
  if (wording)
    return (
      oneLine(
        ledger
          .filter(({ round, kind }) => round === wording.round && kind === 'decision')
          .map(({ text }) => text)
          .join(' '),
      ) || wording.text
    );
  const stated = ideaIn(header.idea).goal;
  const gone = withdrawn.filter(({ text }) => ledger.every((entry) => entry.text !== text));
  if (header.parent) {
    // Which words of the old goal rested on a replaced line cannot be told, so then it gives way whole.
    const base = gone.some(({ inherited, kind }) => inherited && kind !== 'fact')
      ? (earlierTitle ?? '')
      : header.parent.goal;
    return base === '' ? stated : `${base.replace(/\.$/, '')}. ${stated}`;
  }
  const successor = ledger.find(
    ({ kind, source, delegated }) => kind === 'decision' && source === 'user' && !delegated,
  );
  return !isIdeaStanding(state) && successor ? successor.text : stated;
}

export function ownHeading(state: Interview, commission: Commission): Heading {
  const goal = (commission.needsGoal ? undefined : commission.goal) ?? ownGoal(state, commission.title);
  return {
    title:
      commission.title ??
      ideaIn(isIdeaStanding(state) ? (state.header.parent?.goal ?? state.header.idea) : goal).title,
    goal,
    goalRestsOn: commission.needsGoal
      ? state.ledger.filter((entry) => isCarriedBy(goal, entry) || goal === entry.text).map(({ id }) => id)
      : (state.spec?.goalRestsOn ?? []),
  };
}

/** Joins the kept lines and the new ones into a specification of the ledger as it stands. */
export function assembled(
  state: Interview,
  commission: Commission,
  heading: Heading,
  written: UnnumberedLine[],
): Spec {
  const lines = withIds(state, commission.kept, written);
  return {
    ...heading,
    lines,
    goalIsOwn: state.spec?.goalIsOwn === true && heading.goal === state.spec.goal,
    seen: state.ledger.map(stampOf),
    check: checkFor(state, lines),
  };
}

/** The specification in the user's own sentences. */
export function plainSpec(state: Interview, goal?: string): Spec {
  const commission = commissionFor(state);
  const heading = { ...ownHeading(state, commission), ...(goal !== undefined && { goal }) };
  const lines = commission.toWrite.filter((entry) => !isCarriedBy(heading.goal, entry)).flatMap(ownLines);
  return assembled(state, commission, heading, lines);
}

/** A log of version 1 holds only the restated goal. */
export function specUnderReview(state: Interview, goal: string): Spec {
  return state.spec ?? plainSpec(state, goal);
}
