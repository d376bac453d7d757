import { oneLine, shorten } from '../../text/phrases';
import type { InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import type { ReportedFinding } from './codeFinding';

const MOST_FINDINGS = 40;
const LONGEST_FINDING = 640;

/** Gives ids to the checked findings that are new. */
export function findingsLearnt(
  { findings: known }: Interview,
  reported: ReportedFinding[],
): InterviewEvent[] {
  const texts = new Set(known.map(({ text }) => text));
  const findings = reported
    .map((finding) => ({ ...finding, text: shorten(finding.text, LONGEST_FINDING) }))
    .filter(({ text }) => oneLine(text) !== '' && !texts.has(text) && texts.add(text))
    .slice(0, Math.max(0, MOST_FINDINGS - known.length))
    .map((finding, index) => ({ ...finding, id: `K${known.length + index + 1}` }));
  return findings.length > 0 ? [{ type: 'findingsLearnt', findings }] : [];
}
