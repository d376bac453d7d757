import type { LaneAdvice, Note } from '../../interview/ledger/advice';
import type { AuditFinding, LaneReport } from '../../interview/ledger/question';
import { checkedText } from '../../interview/relay/checkedText';
import { auditFinding } from '../../interview/relay/lead';
import { sentences, shorten } from '../../text/phrases';
import type { Evidence } from '../../workspace/evidence';
import type { Workspace } from '../../workspace/port';
import type { Lane } from './lanes';
import { decoded, isFields, type Point, pointsIn, textIn } from './points';

const MOST_NOTES = 3;
const MOST_FINDINGS = 5;
/** How many of a lane's points are looked at. */
const MOST_POINTS = 30;

/** A note whose citation does not hold is dropped whole, as one of our own would be. */
export async function readAdvice(
  { name }: Lane,
  content: unknown,
  workspace: Workspace,
): Promise<Omit<LaneAdvice, 'lane'>> {
  if (content === undefined) return { status: 'not-run', reason: 'Left out by the coding agent.', notes: [] };
  const notes: Note[] = [];
  for (const point of pointsIn(decoded(content)).slice(0, MOST_POINTS)) {
    const { text, evidence, holds } = await checkedText(point.text, citationsIn(point.fields), workspace);
    if (holds) notes.push({ text, ...(evidence && { evidence }), ...detailsOf(name, point) });
    if (notes.length === MOST_NOTES) break;
  }
  return { status: notes.length > 0 ? 'ran' : 'found-nothing', notes };
}

function detailsOf(lane: string, { text, fields }: Point): Partial<Note> {
  if (lane !== 'data') return fields.draft === true || fields.draft === text ? { draft: true } : {};
  const metric = textIn(fields, 'metric');
  if (metric === undefined) return {};
  const tool = shorten(textIn(fields, 'tool', 'tool_name') ?? 'the coding agent', 80);
  return { measurement: { metric: shorten(metric, 120), tool, takenAt: new Date().toISOString() } };
}

const HIGH =
  /^\W*(?:high|critical|blocker)\b\W*[:\]—–-]|\bseverity\W+(?:high|critical)\b|\(high\)|(?<!\bno )\bhigh[- ]severity\b/i;
const READY = /^(?:seed[_ -]?)?ready$|^pass(?:ed)?$|^ok$|^yes$|^true$/i;
const NOT_READY =
  /\b(?:not|isn't)[_ -](?:yet[_ -])?(?:seed[_ -]?)?ready\b|\bready\W+(?:false|no)\b|^\W{0,8}(?:verdict\W+)?(?:blocked|needs_\w+)\b/im;

export async function readAudit({ name }: Lane, content: unknown, workspace: Workspace): Promise<LaneReport> {
  const output = decoded(content);
  const ready = name !== 'closer' || saysReady(output);
  const points = pointsIn(output).slice(0, MOST_POINTS);
  const findings = await Promise.all(points.map((point) => findingOf(point, workspace)));
  const isHigh = ({ severity }: AuditFinding) => Number(severity === 'high');
  return { ready, findings: findings.toSorted((a, b) => isHigh(b) - isHigh(a)).slice(0, MOST_FINDINGS) };
}

function saysReady(output: unknown): boolean {
  if (!isFields(output)) return !NOT_READY.test(JSON.stringify(output).replaceAll('\\n', '\n'));
  const verdicts = [output.ready, output.seed_ready, output.verdict];
  return verdicts.every(
    (verdict) => verdict !== false && (typeof verdict !== 'string' || READY.test(verdict)),
  );
}

async function findingOf(point: Point, workspace: Workspace): Promise<AuditFinding> {
  const { fields } = point;
  const { text, evidence } = await checkedText(point.text, citationsIn(point.fields), workspace);
  const checked = async (words: string) => (await checkedText(words, [], workspace)).text;
  const stated = textIn(fields, 'severity')?.toLowerCase();
  const isHigh = stated === undefined ? HIGH.test(text) : ['high', 'critical', 'blocker'].includes(stated);
  const asked =
    textIn(fields, 'question', 'blocking_question') ?? sentences(text).find((one) => /[?？]$/.test(one));
  const question = await checked(asked ?? `How should this be settled? ${text}`);
  const labels = await Promise.all(
    pointsIn(fields.options)
      .slice(0, 4)
      .map((option) => checked(option.text)),
  );
  const severity = isHigh ? 'high' : stated === 'medium' ? 'medium' : 'low';
  const finding = auditFinding({ severity, text, question, options: labels });
  return { ...finding, question: { ...finding.question, evidence: evidence ? [evidence] : [] } };
}

function citationsIn(fields: Point['fields']): Evidence[] {
  const candidates = [fields, fields.evidence, fields.citation, fields.citations].flat().filter(isFields);
  return candidates.slice(0, 10).flatMap((cited) => {
    const file = textIn(cited, 'file', 'path');
    return file === undefined
      ? []
      : { file, line: Number(cited.line) || 1, quote: textIn(cited, 'quote', 'snippet') ?? '' };
  });
}
