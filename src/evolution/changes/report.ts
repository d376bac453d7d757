import * as z from 'zod';
import { Surface } from '../../session/reply';
import { Evidence } from '../../workspace/evidence';
import type { Edit } from './change';

/** Something that the build does and the seed does not say, at the line that does it. */
export const Report = z.object({
  id: z.string(),
  kind: z.enum(['broken', 'out-of-scope', 'decision']),
  /** What the code does. */
  text: z.string(),
  /** The line of the seed that it goes against, word for word. */
  against: z.object({ list: z.enum(['constraints', 'criteria']), text: z.string() }).optional(),
  /** What the seed says once the report is adopted. It takes the place of `against`. */
  adoption: z.string(),
  /** Another report has since replaced its line, so `adoption` may undo that one, and the user must word it. */
  needs_wording: z.boolean().optional(),
  evidence: Evidence,
  /** `fixed`: a later reading found that the code no longer does it. */
  status: z.enum(['open', 'sent-back', 'adopted', 'dismissed', 'fixed']),
  /** The user's words for the builder, or their reason for dismissing it. */
  note: z.string().optional(),
  via: Surface.optional(),
  /** The fingerprint of the change in which it was last seen. */
  seen_in: z.string(),
});
export type Report = z.infer<typeof Report>;

/** How far a round read what was built. */
export const Reading = z.object({
  /** What was read, such as "3 files changed since commit 1a2b3c4". Absent when nothing was. */
  scope: z.string().optional(),
  /** A hash of the code as it was read. */
  code: z.string().optional(),
  /** What was not read or could not be checked, and why. */
  limits: z.array(z.string()),
});
export type Reading = z.infer<typeof Reading>;

export const REPORT_TITLES: Record<Report['kind'], string> = {
  broken: 'Breaks a requirement',
  'out-of-scope': 'Out of scope',
  decision: 'Decided by the builder',
};

/** Such a report holds the lineage back. */
export function isUnsettled({ status }: Report): boolean {
  return status === 'open' || status === 'sent-back';
}

/** The report, against its line as that reads after these others. */
export function inLightOf(report: Report, others: readonly Report[]): Report {
  return others.reduce((current, { status, against, adoption }) => {
    if (status !== 'adopted' || !against || against.text !== current.against?.text) return current;
    return { ...current, against: { ...against, text: adoption }, needs_wording: true };
  }, report);
}

export function adoptionOf({ against, adoption: text }: Report): Edit {
  if (!against) return { op: 'add-constraint', text };
  return against.list === 'criteria'
    ? { op: 'revise-criterion', criterion: against.text, text }
    : { op: 'revise-constraint', constraint: against.text, text };
}

export function placeOf({ evidence: { file, line } }: Report): string {
  return `${file}:${line}`;
}
