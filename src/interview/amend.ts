import { shorten, typedText } from '../text/phrases';
import { Problem } from '../text/problem';
import { applyAll } from './apply';
import { driverEvents, refuseIfTooLong, together } from './decide';
import type { InterviewEvent } from './events';
import { afterAudit, allBlockingFindings, missingLanes } from './gates/audit';
import type { Decision } from './gates/gate';
import { askForText, plainQuestion } from './gates/text';
import { type Entry, isAutoConfirmed } from './ledger';
import { AuditLane, type Question } from './question';
import { assume, recordAnswer, statementFor } from './record';
import type { Amendment, Contribution, Surface } from './reply';
import { autoConfirm, isFactConcern } from './routes';
import { rescore, underlyingPhase } from './scoring';
import { type Interview, promptIdOf } from './state';

/** The ledger holds still while an answer awaits Refine, a conflict is open, or the seed is being written. */
export function isRevisable({ phase }: Interview): boolean {
  const underlying = underlyingPhase(phase);
  return !('answer' in underlying) && underlying.name !== 'conflicted' && phase.name !== 'writing';
}

export function amend(state: Interview, change: Amendment | Contribution, surface: Surface): Decision {
  const { phase } = state;
  switch (change.type) {
    case 'take-over':
      return state.driver === 'agent' ? [{ type: 'driverChanged', driver: 'person-for-agent' }] : [];
    case 'hand-back':
      return state.driver === 'person-for-agent' ? [{ type: 'driverChanged', driver: 'agent' }] : [];
    case 'add-terms': {
      const terms = [...new Set(change.terms.map((term) => shorten(term, 200)))].filter(
        (term) => term !== '' && state.glossary.every((known) => known.term !== term),
      );
      return terms.length > 0 ? [{ type: 'termsAdded', terms }] : [];
    }
    case 'add-references': {
      const references = change.references.filter(({ label }) =>
        state.references.every((known) => known.label !== label),
      );
      return (
        refuseIfTooLong(JSON.stringify(references)) ??
        (references.length > 0 ? [{ type: 'referencesAdded', references }] : [])
      );
    }
    case 'request-advice':
      return 'question' in phase ? [{ type: 'adviceRequested' }] : noQuestion();
    case 'advise':
      if (!('question' in phase) || change.promptId !== promptIdOf(state)) return noQuestion();
      return [{ type: 'adviceGiven', kind: 'advice', lanes: change.lanes }];
    case 'use-model':
      return [{ type: 'modelRestored' }, ...(phase.name === 'failed' ? [{ type: 'wentBack' } as const] : [])];
    case 'reopen':
      return together(driverEvents(state, surface), phase.name === 'done' ? [{ type: 'reopened' }] : []);
    default:
      if (!isRevisable(state)) return new Problem('not-now', 'Settle the open prompt first, then try again.');
      return together(driverEvents(state, surface), revise(state, change, surface));
  }
}

const noQuestion = () =>
  new Problem('stale-prompt', 'That question is no longer open, so advice on it would go unseen.');

function revise(state: Interview, change: Amendment | Contribution, surface: Surface): Decision {
  switch (change.type) {
    case 'ask':
      return [{ type: 'questionAsked', question: change.question }];
    case 'audit':
      return addFindings(state, change.reports);
    case 'assume-draft':
      return assumeDraft(state, surface);
    case 'set-project-type': {
      const set: InterviewEvent[] = [{ type: 'projectTypeSet', projectType: change.projectType }];
      const removed =
        change.projectType === 'greenfield' ? state.ledger.filter(isAutoConfirmed).map(({ id }) => id) : [];
      return replan(state, [
        ...set,
        { type: 'ledgerChanged', added: [], removed },
        ...autoConfirm(applyAll(state, set)),
      ]);
    }
    case 'revise-round':
      return (
        refuseIfTooLong(change.text) ?? reviseRound(state, change.round, typedText(change.text), surface)
      );
    case 'revise-entry':
    case 'remove-entry':
    case 'adopt-entry': {
      const entry = state.ledger.find(({ id }) => id === change.id);
      if (!entry)
        return new Problem(
          'no-such-entry',
          `The ledger has no entry ${shorten(change.id, 40)}. Pick one that it shows.`,
        );
      if (change.type === 'remove-entry') return removeEntry(state, entry);
      if (change.type === 'adopt-entry') return adoptEntry(state, entry, surface);
      const purpose = { question: questionAbout(entry), replaces: [entry.id] };
      const prefill = entry.source === 'user' && entry.kind !== 'open-question' ? entry.text : '';
      return refuseIfTooLong(change.text) ?? askForText(purpose, prefill, typedText(change.text), surface);
    }
    default:
      return [];
  }
}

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
    topic: /^([^:]{1,40}):/.exec(text)?.[1] ?? (kind === 'open-question' ? text : 'Revised'),
    records: kind === 'assumption' || kind === 'open-question' ? 'decision' : kind,
    text: kind === 'fact' || kind === 'open-question' ? asks[kind] : `How should ${id} read now?`,
    why: 'Your words take the place of this entry, and the score follows.',
    evidence: evidence ? [evidence] : [],
  });
}

function reviseRound(state: Interview, number: number, text: string | undefined, surface: Surface): Decision {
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

function removeEntry(state: Interview, { id, concern }: Entry): Decision {
  const disputed = isFactConcern(concern) ? [{ type: 'factDisputed', concern } as const] : [];
  return replan(state, [{ type: 'ledgerChanged', added: [], removed: [id] }, ...disputed]);
}

function adoptEntry(state: Interview, entry: Entry, surface: Surface): Decision {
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

function assumeDraft(state: Interview, surface: Surface): Decision {
  const lanes = [state.advice, state.review].flatMap((slot) => (Array.isArray(slot) ? slot : []));
  const draft = lanes.flatMap(({ notes }) => notes).find((note) => note.draft && !note.measurement);
  if (!draft || !('question' in state.phase))
    return new Problem('no-draft', 'The advice has no draft answer. Ask for advice first.');
  return assume(state, state.phase.question, draft.text, `Assume: ${draft.text}`, surface);
}

/** A caller's findings join those of our own lanes, so they can close the way but never open it. */
function addFindings(
  state: Interview,
  reports: Extract<Contribution, { type: 'audit' }>['reports'],
): Decision {
  if (missingLanes(state).length > 0 || state.phase.name === 'done') {
    return new Problem('stale-prompt', 'The interview has moved on since that audit. Wait for the next one.');
  }
  const events = AuditLane.options.flatMap((lane): InterviewEvent[] => {
    const [ours, theirs] = [state.audit[lane], reports[lane]];
    if (!ours || !theirs) return [];
    const fresh = theirs.findings.filter(({ text }) => ours.findings.every((known) => known.text !== text));
    return [
      {
        type: 'laneReported',
        lane,
        report: { ready: ours.ready && theirs.ready, findings: [...ours.findings, ...fresh] },
      },
    ];
  });
  const after = applyAll(state, events);
  const newlyBlocked = allBlockingFindings(state).length === 0 && allBlockingFindings(after).length > 0;
  return newlyBlocked ? [...events, ...afterAudit(after)] : events;
}
