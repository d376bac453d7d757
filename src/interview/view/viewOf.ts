import { milestoneOf } from '../../ambiguity/formula';
import { ideaIn } from '../../language/ideaIn';
import { shorten } from '../../text/phrases';
import { canUndo, isRevisable } from '../gates/amend';
import { blockingFindings } from '../gates/audit';
import { promptOf } from '../gates/decide';
import { isReplaced } from '../gates/ledgerEdits';
import type { Size } from '../ledger/agenda';
import { type Entry, isAutoConfirmed, isProjectRule } from '../ledger/entry';
import { AuditLane } from '../ledger/question';
import { withdrawnParts } from '../ledger/withdrawnParts';
import { type Interview, projectTypeOf, sizeOf } from '../log/state';
import { gateBlockers, hasStalled, underlyingPhase } from '../scoring/scoring';
import { whatIsMissing } from '../scoring/whatIsMissing';
import { closingLine, currentState } from './closingLine';
import { placesOf, studyViewOf } from './studyView';
import type { EntryView, ScoreView, View } from './view';

/** What this process is doing just now. None of it is in the log. */
export interface Activity {
  /** The kinds of the running tasks. */
  running: readonly string[];
  /** The placeholders of the masked secrets that this process still knows. */
  unmaskable?: readonly string[];
  progress?: string | undefined;
  provisional?: string | undefined;
}

const SIZES: Record<Size, string> = {
  small: 'A small change: at most four questions',
  usual: 'A usual change: about five to nine questions',
  large: 'A large change: up to about 18 questions',
};

/** The specification's title once there is one, and until then the idea's. */
export function titleOf({ header, spec }: Interview): string {
  return shorten(spec?.title ?? ideaIn(header.idea).title, 80);
}

export function viewOf(
  state: Interview,
  { running, progress, provisional, unmaskable = [] }: Activity,
): View {
  const prompt = promptOf(state) ?? null;
  const adviceOn = (kind: 'advice' | 'review') => {
    const slot = 'question' in state.phase ? state[kind] : undefined;
    return running.includes(kind) ? 'running' : Array.isArray(slot) ? slot : null;
  };
  const size = sizeOf(state);
  const asking = underlyingPhase(state.phase);
  const current =
    'question' in asking ? asking.question : 'answer' in asking ? asking.answer.question : undefined;
  const label = running.includes('scan') && progress ? progress : currentState(state);
  return {
    id: state.header.id,
    revision: state.revision,
    title: titleOf(state),
    interviewer: state.interviewer,
    projectType: projectTypeOf(state),
    driver: state.driver,
    revises: state.header.parent?.path ?? null,
    score: scoreViewOf(state),
    prompt,
    working: prompt || state.phase.name === 'done' ? null : { label, ...(provisional && { provisional }) },
    revisable: isRevisable(state),
    ledger: state.ledger.map(entryViewOf),
    rounds: state.rounds.map((round) => {
      const { number, question, answer, source, outcome } = round;
      const replaced = isReplaced(state, round);
      const withdrawn = replaced ? [] : withdrawnParts(state, number).filter((part) => answer.includes(part));
      return {
        number,
        question,
        answer,
        source,
        outcome,
        replaced,
        ...(withdrawn.length > 0 && { withdrawn }),
      };
    }),
    places: placesOf(state),
    study: studyViewOf(state),
    decisions: state.agenda.map(({ id, title, weighty }) => ({
      id,
      title,
      weighty,
      current: id === current?.concern,
    })),
    missing: state.agenda.some(({ weighty }) => weighty) ? [] : whatIsMissing(state),
    size: size ? { name: size, text: SIZES[size], chosenByUser: state.chosenSize !== undefined } : null,
    questionSets: state.questionSets,
    askedBack: state.askedBack.map((asked) => ({ ...asked, answer: asked.answer ?? null })),
    undo: canUndo(state) ? (state.undo?.label ?? null) : null,
    masked: state.masked.map((secret) => ({ ...secret, canUnmask: unmaskable.includes(secret.placeholder) })),
    keptForProject: state.keptForProject,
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
    ...(isProjectRule(entry) && { projectRule: true }),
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

function noticesOf({ survey, seed, study, masked }: Interview): string[] {
  const scan = (survey?.notices ?? []).map(({ file, line, message }) =>
    file === undefined || message.includes(file) ? message : `${file}${line ? `:${line}` : ''}: ${message}`,
  );
  const more = scan.length - MOST_SCAN_NOTICES;
  return [
    ...scan.slice(0, MOST_SCAN_NOTICES),
    ...(more > 0 ? [`The scan has ${more} more notices. "ouroboros-interview scan" lists them all.`] : []),
    ...(study?.notice ? [study.notice] : []),
    ...masked.map(
      ({ placeholder, kind }) =>
        `What looked like a secret (${kind}) was replaced by ${placeholder}, so that it reaches no model and no file.`,
    ),
    ...(seed?.notice ? [seed.notice] : []),
  ];
}
