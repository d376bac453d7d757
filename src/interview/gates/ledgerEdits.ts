import type { ProjectType } from '../../ambiguity/policy';
import type { Surface } from '../../session/reply';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { type Entry, isAutoConfirmed } from '../ledger/entry';
import type { Question } from '../ledger/question';
import { recordAnswer, statementFor } from '../ledger/record';
import { autoConfirm, isFactConcern } from '../ledger/routes';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import { rescore } from '../scoring/scoring';
import type { Decision } from './gate';
import { askForText, plainQuestion } from './text';

function replan(state: Interview, events: InterviewEvent[]): InterviewEvent[] {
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
    text: kind === 'fact' || kind === 'open-question' ? asks[kind] : `How should ${id} read now?`,
    why: 'Your words take the place of this entry, and the score follows.',
    evidence: evidence ? [evidence] : [],
  });
}

export function reviseEntry(entry: Entry, text: string | undefined, surface: Surface): Decision {
  const prefill = entry.source === 'user' && entry.kind !== 'open-question' ? entry.text : '';
  return askForText({ question: questionAbout(entry), replaces: [entry.id] }, prefill, text, surface);
}

export function reviseRound(
  state: Interview,
  number: number,
  text: string | undefined,
  surface: Surface,
): Decision {
  const round = state.rounds[number];
  const entries = state.ledger.filter((entry) => entry.round === number);
  if (!round || !entries[0]) {
    return new Problem(
      'no-such-entry',
      `Nothing of round ${number} is in the ledger. Revise the answer that replaced it.`,
    );
  }
  const question = { ...questionAbout(entries[0]), concern: round.concern, text: round.question };
  const prefill = round.outcome === 'answered' && round.source === 'user' ? round.answer : '';
  return askForText({ question, replaces: entries.map(({ id }) => id) }, prefill, text, surface);
}

export function removeEntry(state: Interview, { id, concern }: Entry): Decision {
  const disputed = isFactConcern(concern) ? [{ type: 'factDisputed', concern } as const] : [];
  return replan(state, [{ type: 'ledgerChanged', added: [], removed: [id] }, ...disputed]);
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
