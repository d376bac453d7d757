import type { LaneAdvice } from '../../interview/ledger/advice';
import type { AuditLane, LaneReport } from '../../interview/ledger/question';
import type { Workspace } from '../../workspace/port';
import type { Session } from '../Session';
import { ADVICE, AUDIT, type Lane } from './lanes';
import { readAdvice, readAudit } from './readLanes';

type Contents = ReadonlyMap<string, unknown>;

function adviceLines(key: string, { status, notes }: Omit<LaneAdvice, 'lane'>): string[] {
  if (notes.length === 0) return [`${key}: ${status.replace('-', ' ')}`];
  return notes.map(
    ({ text, evidence }) => `${key}: ${text}${evidence ? ` (${evidence.file}:${evidence.line})` : ''}`,
  );
}

/** Each of these gives the synthesis. A lateral review changes nothing. */
export async function takeReview(lanes: Lane[], contents: Contents, workspace: Workspace): Promise<string> {
  const lines = lanes.map(async (lane) =>
    adviceLines(lane.key, await readAdvice(lane, contents.get(lane.key), workspace)),
  );
  return (await Promise.all(lines)).flat().join('\n');
}

/** The advice also shows beside the question in the editor. */
export async function takeAdvice(session: Session, promptId: string, contents: Contents): Promise<string> {
  const lanes: LaneAdvice[] = [];
  const lines: string[] = [];
  for (const lane of ADVICE) {
    const advice = await readAdvice(lane, contents.get(lane.key), session.engine.workspace);
    lanes.push({ lane: lane.name, ...advice });
    lines.push(...adviceLines(lane.key, advice));
  }
  await session.amend({ type: 'advise', promptId, lanes });
  return [...lines, 'Show the user what helps. None of it is an answer until they take it.'].join('\n');
}

/** The engine weighs the findings, and decides whether they block. */
export async function takeAudit(session: Session, promptId: string, contents: Contents): Promise<string> {
  const reports: Partial<Record<AuditLane, LaneReport>> = {};
  const lines: string[] = [];
  for (const lane of AUDIT) {
    const content = contents.get(lane.key);
    const report =
      content === undefined ? undefined : await readAudit(lane, content, session.engine.workspace);
    if (report) reports[lane.name] = report;
    lines.push(...auditLines(lane.key, report));
  }
  await session.amend({ type: 'audit', reports });
  session.auditedPrompt = promptId;
  const { prompt } = await session.run();
  const verdict =
    prompt?.kind === 'restate'
      ? 'Nothing blocks the seed. The restated goal awaits the user.'
      : `The seed is blocked. Ask the user: ${prompt?.text ?? ''}`;
  return [...lines, verdict].join('\n');
}

function auditLines(key: string, report: LaneReport | undefined): string[] {
  if (!report) return [`${key}: not run`];
  const findings = report.findings.map(({ severity, text }) => `${key} (${severity}): ${text}`);
  if (!report.ready) return [`${key}: not ready`, ...findings];
  return findings.length > 0 ? findings : [`${key}: found nothing`];
}
