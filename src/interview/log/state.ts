import type { ProjectType } from '../../ambiguity/policy';
import type { Score } from '../../ambiguity/score';
import type { Surface } from '../../session/reply';
import type { Usage } from '../../session/usage';
import type { Evidence } from '../../workspace/evidence';
import type { Survey } from '../../workspace/survey';
import type { LaneAdvice, Reference } from '../ledger/advice';
import type { OpenDecision, Size } from '../ledger/agenda';
import { type CodeFinding, concernOfFinding } from '../ledger/codeFinding';
import type { Entry } from '../ledger/entry';
import type {
  AuditLane,
  Claim,
  Conflict,
  AuditFinding,
  LaneReport,
  Question,
  QuestionSet,
} from '../ledger/question';
import type { Spec } from '../spec/spec';
import type { AgentWork, Answer, Header, LoggedLookUp, Purpose, Reading, RefineEdit, Round } from './events';

export const BUILT_IN = 'built-in';
/** The interviewer's name while a calling agent leads. */
export const AGENT = 'coding agent';

/** `back` is the phase that a detour returns to; `unfinished`, the one that a draft cut short. */
export type Phase =
  | { name: 'planning' }
  | { name: 'asking'; question: Question; notice?: string | undefined; finding?: AuditFinding | undefined }
  | { name: 'awaitingAgent' }
  | { name: 'assuming'; question: Question }
  | { name: 'confirming'; claim: Claim }
  | { name: 'collecting'; purpose: Purpose; prefill: string; back: Phase }
  | { name: 'reading'; answer: Answer; typedAt: Phase }
  | { name: 'refining'; answer: Answer; reading: Reading }
  | { name: 'editing'; answer: Answer; reading: Reading; edit: RefineEdit; back: Phase }
  | { name: 'conflicted'; conflict: Conflict }
  | { name: 'summarising'; summary: string; back: Phase }
  | { name: 'auditing' }
  | { name: 'restating' }
  | { name: 'approving'; goal: string; notice?: string | undefined }
  | { name: 'finishing'; back: Phase }
  | { name: 'writing'; approval: { goal: string; surface: Surface } | undefined; unfinished?: Phase }
  | { name: 'failed'; message: string; model: string | undefined; back: Phase }
  | { name: 'done'; unfinished: Phase | undefined };

export type PhaseNamed<Name extends Phase['name']> = Extract<Phase, { name: Name }>;

/** Advice on the open question: absent, asked for, or given. */
type AdviceSlot = undefined | 'wanted' | LaneAdvice[];

/** Everything that replaying a log gives. */
export interface Interview {
  /** As the log began, except that `idea` follows the user's rewriting of it. */
  header: Header;
  /** How many events have been applied. */
  revision: number;
  phase: Phase;
  /** Grows with each change of phase. It names the prompt and keys the tasks. */
  step: number;

  survey: Survey | undefined;
  chosenProjectType: ProjectType | undefined;
  /** The concerns of facts that the user called wrong. */
  disputed: string[];

  /** The reading of the code. `findings` and `steps` count the findings and the batches of look-ups at its end. */
  study:
    | { status: 'reading' | 'done' | 'stopped'; findings: number; steps: number; notice?: string | undefined }
    | undefined;
  /** Every look-up that was sent to a model, in the batches in which it asked for them. */
  lookUps: LoggedLookUp[][];
  /** Those that the user called wrong stay here, so that no id is used twice. See `usableFindings`. */
  findings: CodeFinding[];

  /** What is still to decide. Those that have a question are the queue. */
  agenda: OpenDecision[];
  /** How many rounds there were when the agenda was drawn up. */
  plannedAtRound: number | undefined;
  /** The id of the decision that the user wants next. */
  wantedDecision: string | undefined;
  judgedSize: Size | undefined;
  chosenSize: Size | undefined;
  questionSets: QuestionSet[];
  /** Questions that the user put off. Each comes back once before the review. */
  putOff: Question[];
  broughtBack: string[];
  askedBack: { round: number; question: string; answer?: string; evidence: Evidence[] }[];
  undo: { label: string; before: Interview } | undefined;

  ledger: Entry[];
  /** In a revision, the entries as the old seed had them. */
  inherited: Entry[];
  /** Entries that were revised, overruled or removed, as they last stood. */
  withdrawn: Entry[];
  lastEntryNumber: number;
  rounds: Round[];
  /** Answers in a row from code or research. */
  streak: number;
  settledConflicts: Conflict[];

  score: Score | undefined;
  scoreBasis: string | undefined;
  /** The ambiguity after each round. */
  history: { round: number; ambiguity: number }[];

  /** Emptied by any change to the ledger. */
  audit: Partial<Record<AuditLane, LaneReport & { blocking: AuditFinding[] }>>;
  acceptedRisks: AuditFinding[];
  /** As last shown at the review. It outlives a correction, so that untouched lines return as they were. */
  spec: Spec | undefined;
  seed: { path: string; draft: boolean; notice?: string | undefined } | undefined;
  /** The last seed that it wrote. If the interview is reopened, the next one is that seed's child. */
  lastSeedId: string | undefined;

  /** The user-approved short form of an idea too long for the model. */
  summary: string | undefined;
  advice: AdviceSlot;
  review: AdviceSlot;
  glossary: { term: string; explanation?: string; failed?: true }[];
  references: Reference[];
  masked: { placeholder: string; kind: string }[];
  keptForProject: string[];

  /** While a calling agent leads: what it has supplied and is not used up. A change to the ledger voids its ratings and audit. */
  agent: AgentWork | undefined;
  /** The parts that an agent has ever supplied. The trace records them as its claims. */
  claimedByAgent: string[];
  interviewer: string;
  /** The model that the user set aside for this interview after it failed. */
  declinedModel: string | undefined;
  /** Part of each task's key, so that choosing a model starts a running task again. */
  modelChanges: number;
  usage: Usage;
  driver: 'person' | 'agent' | 'person-for-agent';
}

export function initialState(header: Header): Interview {
  return {
    header,
    revision: 0,
    phase: { name: 'planning' },
    step: 0,
    survey: undefined,
    chosenProjectType: undefined,
    disputed: [],
    study: undefined,
    lookUps: [],
    findings: [],
    agenda: [],
    plannedAtRound: undefined,
    wantedDecision: undefined,
    judgedSize: undefined,
    chosenSize: undefined,
    questionSets: [],
    putOff: [],
    broughtBack: [],
    askedBack: [],
    undo: undefined,
    ledger: [],
    inherited: [],
    withdrawn: [],
    lastEntryNumber: header.parent?.lastEntryNumber ?? 0,
    rounds: [],
    streak: 0,
    settledConflicts: [],
    score: undefined,
    scoreBasis: undefined,
    history: [],
    audit: {},
    acceptedRisks: [],
    spec: undefined,
    seed: undefined,
    lastSeedId: undefined,
    summary: undefined,
    advice: undefined,
    review: undefined,
    glossary: [],
    references: [],
    masked: [],
    keptForProject: [],
    agent: undefined,
    claimedByAgent: [],
    interviewer: BUILT_IN,
    declinedModel: undefined,
    modelChanges: 0,
    usage: { calls: 0, inputTokens: 0, outputTokens: 0 },
    driver: header.surface === 'mcp' ? 'agent' : 'person',
  };
}

/** Until the scan is in, brownfield: it asks more of the interview, so the guess can open no gate. */
export function projectTypeOf(state: Interview): ProjectType {
  return state.chosenProjectType ?? state.survey?.projectType ?? 'brownfield';
}

export function promptIdOf(state: Interview): string {
  return `p${state.step}`;
}

export function sizeOf(state: Interview): Size | undefined {
  return state.chosenSize ?? state.judgedSize;
}

/** Round 0 is the idea, which answers no question. */
export function answerCount({ rounds }: Interview): number {
  return rounds.filter(({ number }) => number > 0).length;
}

/** What was learnt of the code, less what the user called wrong. */
export function usableFindings(state: Interview): CodeFinding[] {
  if (projectTypeOf(state) === 'greenfield') return [];
  return state.findings.filter((finding) => !state.disputed.includes(concernOfFinding(finding)));
}

export function hasStudied({ study }: Interview): boolean {
  return study !== undefined && study.status !== 'reading';
}

/** Whoever takes an agent's interview over is interviewed by their own model, or by the checklist. */
export function agentLeads({ agent, driver }: Interview): boolean {
  return agent !== undefined && driver === 'agent';
}

export function modelReadsProse({ interviewer }: Interview): boolean {
  return interviewer !== BUILT_IN && interviewer !== AGENT;
}
