import * as z from 'zod';
import { BUILDER_PREFIX } from '../../seed/trace';
import { Evidence } from '../../workspace/evidence';
import { Check, type Entry, type EntryKind } from '../ledger/entry';

export const Section = z.enum([
  'context',
  'requirement',
  'non-goal',
  'builder',
  'criterion',
  'field',
  'place',
  'assumption',
  'open-question',
  'stack',
]);
export type Section = z.infer<typeof Section>;

/** `kind` is that of an entry which says the same. A line can be moved into a section that is `open`. */
export const SECTIONS: Record<Section, { title: string; kind: EntryKind; binds: boolean; open: boolean }> = {
  context: { title: 'How it works today', kind: 'fact', binds: false, open: true },
  requirement: { title: 'Requirements', kind: 'decision', binds: true, open: true },
  'non-goal': { title: 'Out of scope', kind: 'non-goal', binds: true, open: true },
  builder: { title: 'Left to the builder', kind: 'decision', binds: true, open: true },
  criterion: { title: 'Done when', kind: 'criterion', binds: true, open: true },
  field: { title: 'Data', kind: 'decision', binds: true, open: false },
  place: { title: 'Places to change', kind: 'fact', binds: false, open: false },
  assumption: { title: 'Assumed', kind: 'assumption', binds: false, open: true },
  'open-question': { title: 'Still open', kind: 'open-question', binds: false, open: true },
  stack: { title: 'Built with', kind: 'fact', binds: false, open: false },
};

/** A line as a model or an agent proposes it. */
export const DraftLine = z.object({
  section: Section,
  text: z.string(),
  /** The ids of the ledger's entries and the code's findings that it rests on. */
  restsOn: z.array(z.string()),
  /** A criterion guards what works today, and asks for nothing new. */
  guards: z.boolean().optional(),
  /** No test can check the criterion. */
  byPerson: z.boolean().optional(),
  /** It comes from the code, and not from the user. Unless they keep it, it is written as context. Code marks any line that rests on findings alone. */
  proposal: z.boolean().optional(),
  /** The file of a place. Without it, that of the finding which it rests on. */
  file: z.string().optional(),
  /** For a point that is left to the builder: the choice that the places follow. It ends the line. */
  suggestion: z.string().optional(),
  /** The line's text describes this field. */
  field: z.object({ name: z.string(), type: z.string(), required: z.boolean() }).optional(),
});
export type DraftLine = z.infer<typeof DraftLine>;

export const SpecDraft = z.object({
  title: z.string(),
  goal: z.string(),
  goalRestsOn: z.array(z.string()),
  lines: z.array(DraftLine),
});
export type SpecDraft = z.infer<typeof SpecDraft>;

export const SpecLine = DraftLine.extend({
  /** Its id in the seed's trace. Where it restates one entry, this is that entry's. */
  id: z.string(),
  evidence: Evidence.optional(),
});
export type SpecLine = z.infer<typeof SpecLine>;

/** What the user approves, and the seed then holds word for word. */
export const Spec = SpecDraft.extend({
  lines: z.array(SpecLine),
  /** The user wrote the goal at the review, so nobody else rewrites it. */
  goalIsOwn: z.boolean().optional(),
  /** The stamps of the entries that it was written from. */
  seen: z.array(z.string()),
  /** How criteria without a check of their own are checked. */
  check: Check.optional(),
  /** For a revision, the unified diff of the file's readable part. */
  diff: z.string().optional(),
});
export type Spec = z.infer<typeof Spec>;

/** What is to be written. After a correction, that is only what the correction touched. */
export interface Commission {
  /** These stay as they are. */
  kept: SpecLine[];
  /** The entries that no kept line says yet. */
  toWrite: Entry[];
  /** The title and the goal so far. */
  title: string | undefined;
  goal: string | undefined;
  /** The goal is missing, or rested on something that has changed. */
  needsGoal: boolean;
}

/** A revised entry keeps its id, and gets a new round. */
export const stampOf = ({ id, round }: Entry): string => `${id}@${round ?? ''}`;

/** A line's words as the ledger holds them. */
export function entryTextOf({ section, text }: Pick<SpecLine, 'section' | 'text'>): string {
  return section === 'builder' ? BUILDER_PREFIX + text : text;
}

/** A statement about the code, with its citation in front. */
export function cited(text: string, evidence: Evidence | undefined): string {
  return evidence && !text.includes(evidence.file) ? `${evidence.file}:${evidence.line}: ${text}` : text;
}
