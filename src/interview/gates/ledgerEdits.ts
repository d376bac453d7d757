import type { ProjectType } from '../../ambiguity/policy';
import type { Surface } from '../../session/reply';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { type CodeFinding, concernOfFinding } from '../ledger/codeFinding';
import { withDependents } from '../ledger/dependents';
import { type Entry, isAutoConfirmed } from '../ledger/entry';
import type { Question } from '../ledger/question';
import { recordAnswer, statementFor } from '../ledger/record';
import { autoConfirm, isFactConcern } from '../ledger/routes';
import { standingWords } from '../ledger/withdrawnParts';
import { applyAll } from '../log/apply';
import type { InterviewEvent, Purpose, Round } from '../log/events';
import type { Interview } from '../log/state';
import { rescore } from '../scoring/scoring';
import type { Decision } from './gate';
import { askForText, plainQuestion } from './text';

export function replan(state: Interview, events: InterviewEvent[]): InterviewEvent[] {
  return [...events, ...rescore(applyAll(state, events)), { type: 'turnEnded' }];
}

function questionAbout({
  id,
  kind,
  text,
  concern = `entry:${id}`,
  dimension,
  track,
  evidence,
}: Entry): Question {
  const asks = { fact: `What is true instead of "${shorten(text, 200)}"?`, 'open-question': text };
  return plainQuestion({
    concern,
    dimension,
    track,
    // The topic may be put before the new words, so an entry without a label gets none.
    topic: /^([^:]{1,40}):/.exec(text)?.[1] ?? (kind === 'open-question' ? text : ''),
    records: kind === 'assumption' || kind === 'open-question' ? 'decision' : kind,
    text: kind === 'fact' || kind === 'open-question' ? asks[kind] : 'How should this line read now?',
    why: 'Your words take the place of this entry, and the score follows.',
    evidence: evidence ? [evidence] : [],
  });
}

export function reviseEntry(entry: Entry, text: string | undefined, surface: Surface): Decision {
  const prefill = entry.source === 'user' && entry.kind !== 'open-question' ? entry.text : '';
  return askForText({ question: questionAbout(entry), replaces: [entry.id] }, prefill, text, surface);
}

/** All that a round recorded has since been revised, overruled or removed. */
export function isReplaced({ ledger, withdrawn, rounds }: Interview, { number, concern }: Round): boolean {
  if (ledger.some(({ round }) => round === number)) return false;
  return (
    withdrawn.some(({ round }) => round === number) ||
    rounds.slice(number + 1).some((later) => later.concern === concern)
  );
}

export function purposeOfRevising({ ledger }: Interview, round: Round): Purpose {
  const entries = ledger.filter((entry) => entry.round === round.number);
  const { concern, track, dimension = 'goal' } = round;
  const about =
    entries[0] && !entries[0].delegated
      ? questionAbout(entries[0])
      : plainQuestion({
          concern,
          track,
          dimension,
          topic: '',
          records: 'decision',
          text: '',
          why: 'Your words take the place of this answer.',
        });
  return {
    question: { ...about, concern, topic: round.topic ?? about.topic, text: round.question },
    replaces: entries.map(({ id }) => id),
  };
}

export function reviseRound(
  state: Interview,
  number: number,
  text: string | undefined,
  surface: Surface,
): Decision {
  const round = state.rounds[number];
  if (!round || isReplaced(state, round))
    return new Problem(
      'no-such-entry',
      `Nothing of round ${number} is in the ledger. Revise the answer that replaced it.`,
    );
  const wasStated = round.outcome === 'answered' && round.source === 'user' && !round.waived;
  // Sending the text again must not bring back what was taken out of it.
  const prefill = wasStated
    ? standingWords(state, round.answer, number)
        .replace(/ ?\[withdrawn\]/g, '')
        .trim()
    : '';
  return askForText(purposeOfRevising(state, round), prefill, text, surface);
}

export function removeEntry(state: Interview, { id, concern }: Entry): Decision {
  const disputed = isFactConcern(concern) ? [{ type: 'factDisputed', concern } as const] : [];
  return replan(state, [
    { type: 'ledgerChanged', added: [], removed: withDependents(state.ledger, [id]) },
    ...disputed,
  ]);
}

/** A finding in the shape of an entry, so that it can be corrected, removed or adopted like any fact. */
export function entryOfFinding(finding: CodeFinding): Entry {
  const { id, text, evidence } = finding;
  return {
    id,
    kind: 'fact',
    text,
    quote: '',
    dimension: 'context',
    track: 'constraints',
    concern: concernOfFinding(finding),
    evidence,
    source: 'code',
    supports: false,
  };
}

export function adoptEntry(state: Interview, entry: Entry, surface: Surface): Decision {
  if (entry.kind !== 'fact' && entry.kind !== 'assumption') {
    return new Problem(
      'not-adoptable',
      `${entry.id} is neither a fact nor an assumption. Revise it instead.`,
    );
  }
  const isFact = entry.kind === 'fact';
  const about = questionAbout(entry);
  const question = {
    ...about,
    concern: isFact ? `adopted:${entry.id}` : about.concern,
    text: 'Should this bind the work?',
  };
  const answer = isFact ? `Keep to this: ${entry.text}` : entry.text;
  const statements = [statementFor(question, isFact ? 'constraint' : 'decision', answer, answer)];
  return recordAnswer(state, { question, replaces: isFact ? [] : [entry.id], answer, statements, surface });
}

/** Auto-confirmed facts come and go with the project type. */
export function setProjectType(state: Interview, projectType: ProjectType): Decision {
  const set: InterviewEvent[] = [{ type: 'projectTypeSet', projectType }];
  const removed =
    projectType === 'greenfield' ? state.ledger.filter(isAutoConfirmed).map(({ id }) => id) : [];
  return replan(state, [
    ...set,
    { type: 'ledgerChanged', added: [], removed },
    ...autoConfirm(applyAll(state, set)),
  ]);
}
