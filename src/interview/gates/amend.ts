import { refuseIfTooLong } from '../../session/checkReply';
import type { Surface } from '../../session/reply';
import { shorten, typedText } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { assume } from '../ledger/record';
import { type Interview, promptIdOf, usableFindings } from '../log/state';
import { underlyingPhase } from '../scoring/scoring';
import { askOwnQuestion, takeAgentWork } from './agentWork';
import type { Amendment, Contribution } from './amendment';
import { addFindings } from './audit';
import { driverEvents, together } from './decide';
import type { Decision } from './gate';
import {
  adoptEntry,
  entryOfFinding,
  removeEntry,
  reviseEntry,
  reviseRound,
  setProjectType,
} from './ledgerEdits';

/** The ledger holds still while an answer awaits Refine, a conflict is open, or the seed is being written. */
export function isRevisable({ phase }: Interview): boolean {
  const underlying = underlyingPhase(phase);
  return !('answer' in underlying) && underlying.name !== 'conflicted' && phase.name !== 'writing';
}

export function canUndo({ undo, phase }: Interview): boolean {
  return undo !== undefined && phase.name !== 'writing' && phase.name !== 'done';
}

/** What `decide` is to a reply, this is to everything else that a person or an agent can do. */
export function amend(state: Interview, change: Amendment | Contribution, surface: Surface): Decision {
  const { phase } = state;
  switch (change.type) {
    case 'take-over':
      return state.driver === 'agent' ? [{ type: 'driverChanged', driver: 'person-for-agent' }] : [];
    case 'hand-back':
      return state.driver === 'person-for-agent' ? [{ type: 'driverChanged', driver: 'agent' }] : [];
    case 'add-terms': {
      const terms = [...new Set(change.terms.map((term) => shorten(term, 200)))].filter(
        (term) => term !== '' && state.glossary.every((known) => known.term !== term || known.failed),
      );
      return terms.length > 0 ? [{ type: 'termsAdded', terms }] : [];
    }
    case 'add-references': {
      const references = change.references.filter(
        ({ label }) => label.trim() !== '' && state.references.every((known) => known.label !== label),
      );
      return (
        refuseIfTooLong(JSON.stringify(references)) ??
        (references.length > 0 ? [{ type: 'referencesAdded', references }] : [])
      );
    }
    case 'remove-reference':
      return [{ type: 'referenceRemoved', label: change.label }];
    case 'request-advice': {
      const reviewFailed =
        Array.isArray(state.review) && state.review.every(({ status }) => status === 'not-run');
      return 'question' in phase
        ? [{ type: 'adviceRequested' }, ...(reviewFailed ? [{ type: 'reviewRequested' } as const] : [])]
        : noQuestion();
    }
    case 'ask-back': {
      const question = typedText(change.text);
      if (question === undefined)
        return new Problem('empty-reply', 'The question is empty. Type what you want to know.');
      return refuseIfTooLong(question) ?? [{ type: 'askedBack', question }];
    }
    case 'undo':
      return canUndo(state)
        ? together(driverEvents(state, surface), [{ type: 'undone' }])
        : new Problem('nothing-to-undo', 'There is no answer or removal to undo.');
    case 'advise':
      if (!('question' in phase) || change.promptId !== promptIdOf(state)) return noQuestion();
      return [{ type: 'adviceGiven', kind: 'advice', lanes: change.lanes }];
    case 'use-model':
      return [{ type: 'modelRestored' }, ...(phase.name === 'failed' ? [{ type: 'wentBack' } as const] : [])];
    case 'reopen':
      return together(driverEvents(state, surface), phase.name === 'done' ? [{ type: 'reopened' }] : []);
    default:
      if (!isRevisable(state))
        return new Problem(
          'not-now',
          'Nothing can be changed while an answer, a conflict or the seed is pending. Settle that first.',
        );
      return together(driverEvents(state, surface), revise(state, change, surface));
  }
}

const noQuestion = () =>
  new Problem('stale-prompt', 'That question is no longer open, so advice on it would go unseen.');

/** The changes that move the interview on, and so must wait until it is revisable. */
function revise(state: Interview, change: Amendment | Contribution, surface: Surface): Decision {
  switch (change.type) {
    case 'ask':
      return askOwnQuestion(state, change, surface);
    case 'lead':
      return takeAgentWork(state, change, surface);
    case 'audit':
      return addFindings(state, change.reports);
    case 'assume-draft':
      return undoable('the assumption', assumeDraft(state, surface));
    case 'set-project-type':
      return setProjectType(state, change.projectType);
    case 'take-decision':
      return takeDecision(state, change.id);
    case 'set-size':
      return [{ type: 'sizeChosen', size: change.size }, { type: 'turnEnded' }];
    case 'set-question-sets':
      return [{ type: 'questionSetsChosen', sets: change.sets }, { type: 'turnEnded' }];
    case 'revise-round':
      return undoable(
        'your edit',
        refuseIfTooLong(change.text) ?? reviseRound(state, change.round, typedText(change.text), surface),
      );
    case 'revise-entry':
    case 'remove-entry':
    case 'adopt-entry': {
      const entry = [...state.ledger, ...usableFindings(state).map(entryOfFinding)].find(
        ({ id }) => id === change.id,
      );
      if (!entry)
        return new Problem(
          'no-such-entry',
          `The ledger has no entry ${shorten(change.id, 40)}. Pick one that it shows.`,
        );
      if (change.type === 'remove-entry')
        return undoable(`removing "${shorten(entry.text, 40)}"`, removeEntry(state, entry));
      if (change.type === 'adopt-entry')
        return undoable(`adopting "${shorten(entry.text, 40)}"`, adoptEntry(state, entry, surface));
      return undoable(
        'your edit',
        refuseIfTooLong(change.text) ?? reviseEntry(entry, typedText(change.text), surface),
      );
    }
    default:
      return [];
  }
}

const undoable = (label: string, decision: Decision) => together([{ type: 'undoPointSet', label }], decision);

function takeDecision({ agenda }: Interview, id: string): Decision {
  const decision = agenda.find((open) => open.id === id);
  if (!decision)
    return new Problem(
      'no-such-decision',
      'That decision is no longer open. Pick one that the interview lists.',
    );
  const { question } = decision;
  return question
    ? [{ type: 'questionAsked', question }]
    : [{ type: 'decisionWanted', id }, { type: 'turnEnded' }];
}

function assumeDraft(state: Interview, surface: Surface): Decision {
  const lanes = [state.advice, state.review].flatMap((slot) => (Array.isArray(slot) ? slot : []));
  const draft = lanes.flatMap(({ notes }) => notes).find((note) => note.draft && !note.measurement);
  if (!draft || !('question' in state.phase))
    return new Problem('no-draft', 'The advice has no draft answer. Ask for advice first.');
  return assume(state, state.phase.question, draft.text, `Assume: ${draft.text}`, surface);
}
