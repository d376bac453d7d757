// What the extension and its webviews say to each other. A webview imports only types from here.
import * as z from 'zod';
import { ProjectType } from './ambiguity/policy';
import { Amendment } from './interview/gates/amendment';
import { Reference } from './interview/ledger/advice';
import type { View } from './interview/view/view';
import { ChooseInterviewer, type InterviewersState } from './protocol/interviewers';
import { Reply } from './session/reply';
import { Evidence } from './workspace/evidence';

export type { LaneAdvice, Note, Reference } from './interview/ledger/advice';
export type { Evidence } from './workspace/evidence';
export type { Link } from './session/link';
export type { Amendment } from './interview/gates/amendment';
export type { LineEdit, Reply } from './session/reply';
export type {
  Difference,
  EvolutionView,
  GenerationView,
  LineageAction,
  LineageState,
  Plan,
} from './protocol/lineage';
export type { Choice, Line, Lines, Prompt } from './session/prompt';
export type { EntryView, RoundView, ScoreView, StudyView, View } from './interview/view/view';

/** What a panel is about. The page stores it, and the editor gives it back after a reload. */
export const Subject = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('idea'),
    root: z.string(),
    prefill: z.string(),
    revises: z.object({ path: z.string(), name: z.string() }).optional(),
  }),
  z.object({ kind: z.literal('interview'), root: z.string(), id: z.string() }),
]);
export type Subject = z.infer<typeof Subject>;

export interface IdeaScreen {
  name: 'idea';
  subject: Extract<Subject, { kind: 'idea' }>;
  folders: { root: string; name: string }[];
  interviewers: InterviewersState;
}

export interface InterviewScreen {
  name: 'interview';
  view: View;
  /** The ambiguity as it is shown everywhere. */
  ambiguity: string | null;
  /** The leading model's name. Null for the built-in interviewer. */
  model: string | null;
  offersAdvice: boolean;
  /** The folder's name, in a window that has several. */
  folder: string | null;
}

export interface PanelState {
  subject: Subject;
  screen: IdeaScreen | InterviewScreen | { name: 'problem'; message: string };
}

export const PanelAction = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('start'),
    idea: z.string(),
    root: z.string(),
    projectType: ProjectType.optional(),
    terms: z.array(z.string()),
    references: z.array(Reference),
  }),
  ChooseInterviewer,
  z.object({ type: z.literal('reply'), reply: Reply.omit({ source: true }) }),
  z.object({ type: z.literal('amend'), change: Amendment }),
  z.object({ type: z.literal('open-evidence'), evidence: Evidence }),
  z.object({
    type: z.literal('use-seed'),
    how: z.enum(['open', 'buildWithAgent', 'exportSeed', 'evolveSeed']),
  }),
  z.object({ type: z.enum(['cancel', 'resume', 'choose-model', 'choose-question-sets', 'show-score']) }),
]);
export type PanelAction = z.infer<typeof PanelAction>;

export type SidebarState =
  | (Pick<View, 'title' | 'score' | 'driver' | 'next' | 'decisions' | 'missing' | 'revisable'> & {
      folder: string | null;
      /** It has neither a seed nor a draft just now. */
      isOpen: boolean;
      ambiguity: string | null;
      question: string | null;
    })
  | { problem: string }
  | null;

export const SidebarAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('open') }),
  z.object({ type: z.enum(['take-over', 'hand-back']) }),
  z.object({ type: z.literal('take-decision'), id: z.string() }),
]);
export type SidebarAction = z.infer<typeof SidebarAction>;
