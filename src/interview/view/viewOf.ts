import { milestoneOf } from '../../ambiguity/formula';
import { shorten } from '../../text/phrases';
import { isRevisable } from '../gates/amend';
import { blockingFindings } from '../gates/audit';
import { promptOf } from '../gates/decide';
import { type Entry, isAutoConfirmed } from '../ledger/entry';
import { AuditLane } from '../ledger/question';
import { type Interview, projectTypeOf } from '../log/state';
import { gateBlockers, hasStalled } from '../scoring/scoring';
import type { Task } from '../tasks/nextStep';
import { closingLine, currentState } from './closingLine';
import type { EntryView, ScoreView, View } from './view';

/** What this process is doing just now. None of it is in the log. */
export interface Activity {
  running: readonly Task['kind'][];
  progress?: string | undefined;
  provisional?: string | undefined;
}

export function titleOf(idea: string): string {
  const firstLine = /[\p{L}\p{N}].*/u.exec(idea.slice(0, 2000))?.[0] ?? idea.slice(0, 200);
  return shorten(firstLine, 80);
}

export function viewOf(state: Interview, { running, progress, provisional }: Activity): View {
  const prompt = promptOf(state) ?? null;
  const adviceOn = (kind: 'advice' | 'review') => {
    const slot = 'question' in state.phase ? state[kind] : undefined;
    return running.includes(kind) ? 'running' : Array.isArray(slot) ? slot : null;
  };
  const label = running.includes('scan') && progress ? progress : currentState(state);
  return {
    id: state.header.id,
    revision: state.revision,
    title: titleOf(state.header.idea),
    interviewer: state.interviewer,
    projectType: projectTypeOf(state),
    driver: state.driver,
    revises: state.header.parent?.path ?? null,
    score: scoreViewOf(state),
    prompt,
    working: prompt || state.phase.name === 'done' ? null : { label, ...(provisional && { provisional }) },
    revisable: isRevisable(state),
    ledger: state.ledger.map(entryViewOf),
    rounds: state.rounds.map(({ number, question, answer, source, outcome }) => ({
      number,
      question,
      answer,
      source,
      outcome,
    })),
    audit: auditViewOf(state),
    advice: adviceOn('advice'),
    review: adviceOn('review'),
    glossary: state.glossary,
    references: state.references,
    usage: state.usage,
    notices: noticesOf(state),
    seed: state.phase.name === 'done' ? (state.seed?.path ?? null) : null,
    next: closingLine(state),
  };
}

function scoreViewOf(state: Interview): ScoreView | null {
  const { score, history, header } = state;
  if (!score) return null;
  const blockers = gateBlockers(state);
  return {
    ...score,
    ready: blockers.length === 0,
    threshold: header.policy.threshold,
    milestone: milestoneOf(score.ambiguity),
    clarity: Object.fromEntries(score.dimensions.map(({ name, clarity }) => [name, clarity])),
    blockers,
    stalled: hasStalled(state),
    history,
  };
}

function entryViewOf(entry: Entry): EntryView {
  const { id, kind, track, source, text, round, evidence, links, fields } = entry;
  return {
    id,
    kind,
    track,
    source,
    text,
    ...(round !== undefined && { round }),
    ...(evidence && { evidence }),
    ...(links && { links }),
    ...(fields && { fields }),
    ...(isAutoConfirmed(entry) && { autoConfirmed: true }),
  };
}

function auditViewOf(state: Interview): View['audit'] {
  return AuditLane.options.flatMap((lane): View['audit'] => {
    if (!state.audit[lane])
      return state.phase.name === 'auditing' ? [{ lane, status: 'running', findings: [] }] : [];
    const findings = blockingFindings(state, lane).map(({ text }) => text);
    return [{ lane, status: findings.length > 0 ? 'blocked' : 'passed', findings }];
  });
}

const MOST_SCAN_NOTICES = 3;

function noticesOf({ survey, seed }: Interview): string[] {
  const scan = (survey?.notices ?? []).map(({ file, line, message }) =>
    file === undefined || message.includes(file) ? message : `${file}${line ? `:${line}` : ''}: ${message}`,
  );
  const more = scan.length - MOST_SCAN_NOTICES;
  return [
    ...scan.slice(0, MOST_SCAN_NOTICES),
    ...(more > 0 ? [`The scan has ${more} more notices. "ouroboros-interview scan" lists them all.`] : []),
    ...(seed?.notice ? [seed.notice] : []),
  ];
}
