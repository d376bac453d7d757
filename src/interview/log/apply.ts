import { type Entry, entryNumber, isAutoConfirmed } from '../ledger/entry';
import type { InterviewEvent } from './events';
import { undone, unmasked } from './restore';
import type { Interview, Phase } from './state';

/** Total, and free of policy: every verdict is already in the event. */
export function apply(state: Interview, event: InterviewEvent): Interview {
  const change = changeFor(state, event);
  const step = change.phase ? state.step + 1 : state.step;
  return { ...state, ...change, step, revision: state.revision + 1 };
}

export function applyAll(state: Interview, events: readonly InterviewEvent[]): Interview {
  return events.reduce(apply, state);
}

function changeFor(state: Interview, event: InterviewEvent): Partial<Interview> {
  const { phase } = state;
  switch (event.type) {
    case 'scanned':
      return { survey: event.survey };
    case 'projectTypeSet':
      return { chosenProjectType: event.projectType };
    case 'ledgerChanged':
      return changeLedger(state, event.added, event.removed);
    case 'factDisputed':
      return { disputed: [...state.disputed, event.concern] };
    case 'scored': {
      const round = state.rounds.at(-1)?.number ?? 0;
      const earlier = state.history.filter((point) => point.round !== round);
      const history = [...earlier, { round, ambiguity: event.score.ambiguity }];
      return { score: event.score, scoreBasis: event.basis, history };
    }
    case 'turnEnded':
      return { phase: { name: 'planning' }, seed: undefined, ...withoutAdvice(state) };

    case 'undoPointSet':
      return { undo: { label: event.label, before: state } };
    case 'undone':
      return undone(state);

    case 'codeRead':
      return {
        study: state.study ?? { status: 'reading', findings: 0, steps: 0 },
        lookUps: event.lookUps.length > 0 ? [...state.lookUps, event.lookUps] : state.lookUps,
      };
    case 'findingsLearnt':
      return { findings: [...state.findings, ...event.findings] };
    case 'studyEnded':
      return {
        study: {
          status: event.stopped ? 'stopped' : 'done',
          findings: state.findings.length,
          steps: state.lookUps.length,
          notice: event.notice,
        },
      };
    case 'agendaSet':
      return {
        agenda: event.decisions,
        plannedAtRound: event.plannedAtRound ?? state.rounds.length,
        judgedSize: event.size ?? state.judgedSize,
      };
    case 'decisionWanted':
      return { wantedDecision: event.id };
    case 'sizeChosen':
      return { chosenSize: event.size };
    case 'questionSetsChosen':
      return { questionSets: event.sets };
    case 'questionPutOff':
      return { putOff: [...state.putOff, event.question] };
    case 'questionBroughtBack':
      return { broughtBack: [...state.broughtBack, event.concern] };
    case 'askedBack':
      return {
        askedBack: [
          ...state.askedBack,
          { round: state.rounds.length, question: event.question, evidence: [] },
        ],
      };
    case 'answeredBack': {
      const { index, answer, evidence } = event;
      return {
        askedBack: state.askedBack.map((one, at) => (at === index ? { ...one, answer, evidence } : one)),
      };
    }

    case 'questionAsked': {
      const { question, notice, finding } = event;
      return {
        phase: { name: 'asking', question, notice, finding },
        wantedDecision: undefined,
        seed: undefined,
        ...withoutAdvice(state),
      };
    }
    case 'assumptionsOffered':
      return { phase: { name: 'assuming', question: event.question } };
    case 'claimRaised':
      return { phase: { name: 'confirming', claim: event.claim } };
    case 'textRequested':
      return { phase: { name: 'collecting', purpose: event.purpose, prefill: event.prefill, back: phase } };
    case 'wentBack':
      return { phase: 'back' in phase ? phase.back : phase };
    case 'answered':
      return { phase: { name: 'reading', answer: event.answer, typedAt: phase }, seed: undefined };
    case 'answerSetAside': {
      if (phase.name !== 'reading') return {};
      const { typedAt } = phase;
      return { phase: typedAt.name === 'asking' ? { ...typedAt, notice: event.notice } : typedAt };
    }
    case 'answerRead':
      return 'answer' in phase
        ? { phase: { name: 'refining', answer: phase.answer, reading: event.reading } }
        : {};
    case 'editRequested':
      return phase.name === 'refining'
        ? { phase: { ...phase, name: 'editing', edit: event.edit, back: phase } }
        : {};
    case 'ideaReplaced':
      // The survey holds the code that bore on the old idea.
      return {
        header: { ...state.header, idea: event.idea },
        summary: undefined,
        survey: undefined,
        study: undefined,
        agenda: [],
        spec: undefined,
      };
    case 'roundClosed': {
      const { number, source, concern } = event.round;
      const streak = source === 'user' ? 0 : state.streak + 1;
      return {
        rounds: [...state.rounds, event.round],
        streak: number === 0 ? state.streak : streak,
        agenda: state.agenda.filter(({ id }) => id !== concern),
      };
    }
    case 'conflictRaised':
      return { phase: { name: 'conflicted', conflict: event.conflict } };
    case 'conflictSettled':
      return { settledConflicts: [...state.settledConflicts, event.conflict] };
    case 'summaryProposed':
      return { phase: { name: 'summarising', summary: event.summary, back: phase } };
    case 'summaryAccepted':
      return { summary: event.summary };

    case 'auditOpened':
      return { phase: { name: 'auditing' } };
    case 'laneReported':
      return {
        audit: {
          ...state.audit,
          [event.lane]: { ...event.report, blocking: event.blocking ?? blockingInVersion1(event) },
        },
      };
    case 'findingDismissed':
      return {
        acceptedRisks: [...state.acceptedRisks, event.finding],
        agenda: state.agenda.filter(({ id }) => id !== event.finding.question.concern),
      };
    case 'auditPassed':
      return { phase: { name: 'restating' } };
    case 'specWritten': {
      const numbers = event.spec.lines.map(({ id }) => entryNumber(id));
      return {
        spec: event.spec,
        agent: state.agent && { ...state.agent, spec: undefined },
        lastEntryNumber: numbers.reduce((a, b) => Math.max(a, b), state.lastEntryNumber),
      };
    }
    case 'restated':
      return { phase: { name: 'approving', goal: event.goal, notice: event.notice } };
    case 'approved':
      return { phase: { name: 'writing', approval: { goal: event.goal, surface: event.surface } } };
    case 'finishRequested':
      return { phase: { name: 'finishing', back: phase } };
    case 'draftRequested':
      return { phase: { name: 'writing', approval: undefined, unfinished: beforeFinishing(phase) } };
    case 'seedWritten': {
      const seed = { path: event.path, draft: event.draft, notice: event.notice };
      return {
        phase: { name: 'done', unfinished: phase.name === 'writing' ? phase.unfinished : undefined },
        seed,
        lastSeedId: event.draft ? state.lastSeedId : event.seedId,
      };
    }
    case 'reopened':
      return {
        phase: (phase.name === 'done' ? phase.unfinished : undefined) ?? { name: 'planning' },
        seed: undefined,
      };

    case 'taskFailed':
      return { phase: { name: 'failed', message: event.message, model: event.model, back: phase } };
    case 'modelDeclined':
      return { declinedModel: event.model };
    case 'modelRestored':
      return { declinedModel: undefined, modelChanges: state.modelChanges + 1 };
    case 'interviewerChanged':
      return { interviewer: event.name };
    case 'modelUsed': {
      const sum = (key: keyof Interview['usage']) => state.usage[key] + event.usage[key];
      return {
        usage: { calls: sum('calls'), inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens') },
      };
    }

    case 'adviceRequested':
      return { advice: 'wanted' };
    case 'reviewRequested':
      return { review: 'wanted' };
    case 'adviceGiven':
      return { [event.kind]: event.lanes };
    case 'termsAdded': {
      const others = state.glossary.filter(({ term }) => !event.terms.includes(term));
      return { glossary: [...others, ...event.terms.map((term) => ({ term }))] };
    }
    case 'termExplained': {
      const { term, explanation, failed } = event;
      const explained = { term, explanation, ...(failed && { failed }) };
      return { glossary: state.glossary.map((item) => (item.term === term ? explained : item)) };
    }
    case 'referenceRemoved':
      return { references: state.references.filter(({ label }) => label !== event.label) };
    case 'secretsMasked':
      return { masked: [...state.masked, ...event.secrets] };
    case 'secretUnmasked':
      return unmasked(state, event.placeholder, event.value);
    case 'keptForProject':
      return { keptForProject: [...state.keptForProject, event.text] };
    case 'referencesAdded':
      return { references: [...state.references, ...event.references] };
    case 'agentSupplied':
      return {
        agent: { ...state.agent, ...event.work },
        claimedByAgent: [...new Set([...state.claimedByAgent, ...Object.keys(event.work)])],
        ...(event.work.ratings && { scoreBasis: undefined }),
        ...(event.work.audit && { audit: {} }),
      };
    case 'agentAwaited':
      return { phase: { name: 'awaitingAgent' } };
    case 'agentStoodDown':
      return { agent: undefined, agenda: [] };
    case 'specDropped':
      return { spec: undefined };
    case 'driverChanged':
      return { driver: event.driver };
  }
}

/** An added entry with a known id takes the old one's place. Any change voids the audit. */
function changeLedger(state: Interview, added: Entry[], removed: string[]): Partial<Interview> {
  const entries = new Map(state.ledger.map((entry) => [entry.id, entry]));
  const withdrawn = [...removed, ...added.map(({ id }) => id)].flatMap((id) => entries.get(id) ?? []);
  for (const id of removed) entries.delete(id);
  for (const entry of added) entries.set(entry.id, entry);
  return {
    ledger: [...entries.values()],
    inherited:
      state.rounds.length === 0
        ? [...state.inherited, ...added.filter((entry) => entry.inherited)]
        : state.inherited,
    withdrawn: withdrawn.length > 0 ? [...state.withdrawn, ...withdrawn] : state.withdrawn,
    lastEntryNumber: added.reduce((last, { id }) => Math.max(last, entryNumber(id)), state.lastEntryNumber),
    streak: added.some(isAutoConfirmed) ? state.streak + 1 : state.streak,
    audit: {},
    agent: state.agent && { spec: state.agent.spec },
  };
}

/** Advice belongs to one question. A review that is still owed waits for the next. */
function withoutAdvice({ review }: Interview): Partial<Interview> {
  return { advice: undefined, review: review === 'wanted' ? review : undefined };
}

function beforeFinishing(phase: Phase): Phase {
  return phase.name === 'finishing' ? phase.back : phase;
}

/** Version 1 logged a lane's report without the verdict, which followed from this fixed rule. */
function blockingInVersion1({ lane, report }: Extract<InterviewEvent, { type: 'laneReported' }>) {
  const high = report.findings.filter(({ severity }) => severity === 'high');
  return lane === 'closer' && !report.ready && high.length === 0 ? report.findings.slice(0, 1) : high;
}
