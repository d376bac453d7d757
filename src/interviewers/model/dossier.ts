import type { CodeFinding } from '../../interview/ledger/codeFinding';
import { usableFacts } from '../../interview/ledger/routes';
import type { LoggedLookUp } from '../../interview/log/events';
import { type Interview, projectTypeOf, usableFindings } from '../../interview/log/state';
import { contextOf } from '../../llm/askFor';
import { fenced } from '../../llm/fence';
import type { LookedUp, LookUp } from '../../workspace/lookUp';
import type { ModelTurn } from './tools';

/** What a model with room to spare is given. A smaller context gets a share of each. */
const USUAL = { linesToRead: 1500, linesInView: 1000, mapCharacters: 7000, contextTokens: 48_000 };
/** What the instructions, the ledger and the reply need before there is any room for code. */
const RESERVED_TOKENS = 3500;
const AROUND_FINDING = { before: 8, after: 20, most: 50 };
const BEST_PLACES = 5;
const UNCONFIRMED_FACTS = 8;

export interface Budget {
  linesToRead: number;
  /** Of the code that was read, how much stays in view for later tasks. */
  linesInView: number;
  mapCharacters: number;
}

export async function budgetOf({ model, signal }: ModelTurn): Promise<Budget> {
  const context = await contextOf(model, USUAL.contextTokens, signal);
  const share = Math.min(1, Math.max(0, context - RESERVED_TOKENS) / (USUAL.contextTokens - RESERVED_TOKENS));
  const scaled = (amount: number) => Math.floor(amount * share);
  return {
    linesToRead: scaled(USUAL.linesToRead),
    linesInView: scaled(USUAL.linesInView),
    mapCharacters: scaled(USUAL.mapCharacters),
  };
}

/** The map of the repository, and what the scan and the search suggest. It stays the same through an interview. */
export async function overviewOf(
  { state, workspace, signal }: ModelTurn,
  { mapCharacters }: Budget,
): Promise<string> {
  if (projectTypeOf(state) === 'greenfield') return '';
  const guesses = usableFacts(state)
    .filter(({ confidence }) => confidence === 'inferred')
    .slice(0, UNCONFIRMED_FACTS)
    .map(({ kind, label }) => `${kind} ${label}`);
  const places = (state.survey?.places ?? []).map(({ file, line }) => `${file}:${line}`);
  const parts = [
    mapCharacters > 0 && (await workspace.map({ maxCharacters: mapCharacters, signal })),
    guesses.length > 0 && `Seems to use: ${guesses.join(', ')}`,
    places.length > 0 && `A keyword search for the idea suggests: ${places.join(', ')}`,
  ];
  return `${fenced('repository', parts.filter(Boolean).join('\n'))}\n`;
}

export function shownLookUps(requests: LookUp[], results: LookedUp[]): string {
  const shown = results.map(({ text, refused }, at) => {
    const { action = '', path = '', text: words = '' } = requests[at] ?? {};
    return `# ${[action, path, words].filter(Boolean).join(' ')}\n${refused ?? text}`;
  });
  return shown.length > 0 ? `${fenced('code', shown.join('\n'))}\n` : '';
}

/** A logged batch of look-ups, read again. */
export async function shownAgain({ workspace, signal }: ModelTurn, batch: LoggedLookUp[]): Promise<string> {
  const results = await Promise.all(
    batch.map(async ({ request, maxLines, refused }) =>
      refused === undefined
        ? workspace.lookUp(request, { maxLines, signal })
        : { text: '', lines: 0, files: [], refused },
    ),
  );
  return shownLookUps(
    batch.map(({ request }) => request),
    results,
  );
}

const around = ({ file, line }: { file: string; line: number }): LookUp => ({
  action: 'read',
  path: file,
  text: '',
  from: Math.max(1, line - AROUND_FINDING.before),
  to: line + AROUND_FINDING.after,
});

/** For a model that cannot ask for look-ups: what the search ranks first. */
export function bestPlaces({ survey }: Interview): LookUp[] {
  return (survey?.places ?? []).slice(0, BEST_PLACES).map(around);
}

function findingLines(findings: CodeFinding[]): string {
  const lines = findings.map(
    ({ id, kind, text, evidence, uncertain }) =>
      `${id} ${kind}${uncertain ? ' (to be confirmed)' : ''}, ${evidence.file}:${evidence.line} \`${evidence.quote}\`: ${text}`,
  );
  return lines.length > 0
    ? `What you have learnt of the code:\n${fenced('findings', lines.join('\n'))}\n`
    : '';
}

async function codeAround(
  { workspace, signal }: ModelTurn,
  findings: CodeFinding[],
  most: number,
): Promise<string> {
  const shown: LookedUp[] = [];
  let left = most;
  for (const { evidence } of findings) {
    const isShown = shown.some(({ files }) =>
      files.some(
        ({ file, from, to }) => file === evidence.file && from <= evidence.line && evidence.line <= to,
      ),
    );
    if (isShown || left < AROUND_FINDING.after) continue;
    const found = await workspace.lookUp(around(evidence), {
      maxLines: Math.min(left, AROUND_FINDING.most),
      signal,
    });
    shown.push(found);
    left -= found.lines;
  }
  return shown.length > 0 ? `${fenced('code', shown.map(({ text }) => text).join('\n'))}\n` : '';
}

/** Where the reading was stopped or found nothing, the code itself stays in view: the latest of it, or else the search's best places. */
async function codeAsRead(turn: ModelTurn, most: number): Promise<string> {
  const reads = turn.state.lookUps
    .flat()
    .filter(({ request, lines }) => request.action === 'read' && lines > 0);
  const places = bestPlaces(turn.state);
  if (reads.length === 0)
    return places.length > 0 && most > 0 ? shownLookUps(places, await turn.lookUp(places, most)) : '';
  let left = most;
  return shownAgain(
    turn,
    reads.filter(({ lines }) => (left -= lines) >= 0),
  );
}

/** All that was read if that fits, since a server has it cached. Otherwise the lines around the findings. */
async function codeInView(turn: ModelTurn, findings: CodeFinding[], most: number): Promise<string> {
  const { lookUps, study } = turn.state;
  const steps = lookUps.slice(0, study?.steps ?? 0);
  const lines = steps.flat().reduce((sum, lookUp) => sum + lookUp.lines, 0);
  if (lines > 0 && lines <= most)
    return (await Promise.all(steps.map((batch) => shownAgain(turn, batch)))).join('');
  return findings.length > 0 ? codeAround(turn, findings, most) : codeAsRead(turn, most);
}

/** What stays in view after the reading, in parts that a small context can do without, last first. */
export interface Dossier {
  overview: string;
  code: string;
  findings: string;
  /** Findings from after the reading. They stand behind the ledger, so that they do not shift what came before. */
  laterFindings: string;
}

export async function dossierOf(turn: ModelTurn): Promise<Dossier> {
  const { state } = turn;
  if (projectTypeOf(state) === 'greenfield')
    return { overview: '', code: '', findings: '', laterFindings: '' };
  const budget = await budgetOf(turn);
  const first = state.findings.slice(0, state.study?.findings ?? 0);
  const usable = usableFindings(state);
  return {
    overview: await overviewOf(turn, budget),
    code: await codeInView(turn, first, budget.linesInView),
    findings: findingLines(usable.filter((finding) => first.includes(finding))),
    laterFindings: findingLines(usable.filter((finding) => !first.includes(finding))),
  };
}
