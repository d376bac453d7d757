import * as z from 'zod';
import { Evidence } from '../../workspace/evidence';

/** How the code works today, as an interviewer reports it. It counts only once its citation is found. */
export const ReportedFinding = z.object({
  /** A place that must change, a feature that the change meets, a convention to follow, or a trap. */
  kind: z.enum(['change', 'interaction', 'convention', 'trap']),
  text: z.string(),
  evidence: Evidence,
  /** The work turns on it and the code leaves doubt, so the user is asked to confirm it. */
  uncertain: z.boolean().optional(),
});
export type ReportedFinding = z.infer<typeof ReportedFinding>;

export const CodeFinding = ReportedFinding.extend({ id: z.string() });
export type CodeFinding = z.infer<typeof CodeFinding>;

/** The concern under which a finding is confirmed, or called wrong. */
export const concernOfFinding = ({ id }: Pick<CodeFinding, 'id'>): string => `fact:finding:${id}`;
