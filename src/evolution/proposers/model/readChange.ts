import type { ChatModel } from '../../../llm/chatModel';
import { fenced } from '../../../llm/fence';
import { estimateTokens, startWithin } from '../../../llm/tokens';
import { allConstraints } from '../../../seed/nonGoals';
import type { Seed } from '../../../seed/schema';
import type { ChangedFile, CodeChange } from '../../../workspace/changes/CodeChange';
import type { Evidence } from '../../../workspace/evidence';
import type { Sighting } from '../../changes/admitReports';
import { isUnsettled, placeOf, type Report } from '../../changes/report';
import type { ChangeReading, Step } from '../port';
import { linksOnlyFrom, specificationOf } from './dossier';
import { askWithLookUps, checkedCitation } from './lookUps';
import { type ChangeReply, READ_CHANGE } from './readChangeTask';

/** A change that does not fit is read in parts. Even a large context is read less closely when it is full. */
const MOST_PARTS = 6;
const MOST_TOKENS_OF_A_PART = 60_000;
const SHARE_FOR_THE_SPECIFICATION = 0.4;

/** Has a model compare the change with the seed. Only reports whose citations hold come back. */
export async function readChange(
  model: ChatModel,
  step: Step,
  change: CodeChange,
  earlier: readonly Report[],
): Promise<ChangeReading> {
  const unsettled = earlier.filter(isUnsettled);
  const history = await historyOf(earlier, step);
  const [found, leftOut, verdicts] = [[] as Sighting[], [] as string[], [] as ChangeReply['earlier']];
  let [unread, uncited, parts] = [change.files, 0, 0];
  do {
    const ask = (correction = '') =>
      askAbout(model, step, { unread, change, history: history + correction, unsettled });
    let { reply, part } = await ask();
    let checked = await checkReports(reply, change, step);
    if (checked.refused.length > 0) {
      ({ reply, part } = await ask(correctionFor(checked.refused)));
      checked = await checkReports(reply, change, step);
    }
    found.push(...checked.found);
    verdicts.push(...reply.earlier);
    leftOut.push(...part.cut);
    uncited += checked.refused.length;
    unread = unread.slice(part.count);
  } while (unread.length > 0 && ++parts < MOST_PARTS);

  const [stillDone, moved] = [new Map<string, boolean>(), new Map<string, Evidence>()];
  for (const [index, { id, evidence }] of unsettled.entries()) {
    const given = verdicts.filter(({ number }) => number === index + 1);
    const still = given.find(({ verdict }) => verdict === 'still');
    if (given.some(({ verdict }) => verdict !== 'cannot-tell')) stillDone.set(id, still !== undefined);
    const now = (await checkedCitation(step, evidence)) ?? (still && (await checkedCitation(step, still)));
    if (now) moved.set(id, now);
  }
  return { found, stillDone, moved, uncited, leftOut: [...leftOut, ...unread.map(({ file }) => file)] };
}

interface Request {
  change: CodeChange;
  unread: readonly ChangedFile[];
  history: string;
  unsettled: readonly Report[];
}

async function askAbout(model: ChatModel, step: Step, { change, unread, history, unsettled }: Request) {
  // How much fits is known only once the model has taken a request.
  let part = partOf(unread, MOST_TOKENS_OF_A_PART);
  const input = (room: number) => {
    const specification = specificationOf(step.lineage, room * SHARE_FOR_THE_SPECIFICATION);
    part = partOf(unread, Math.min(room - estimateTokens(specification + history), MOST_TOKENS_OF_A_PART));
    const isWhole = part.count === change.files.length;
    const extent = isWhole
      ? 'This is the whole change.'
      : `This is ${part.count} of its ${change.files.length} files. The others are read separately.`;
    return [specification, `${fenced('change', part.text || 'No file differs.')}\n${extent}\n`, history];
  };
  const check = (reply: ChangeReply) => flawIn(reply, step.lineage.last.seed, unsettled);
  const reply = await askWithLookUps(model, READ_CHANGE, input, { ...step, check });
  return { reply, part };
}

/** As many files as fit, and at least the start of one. */
function partOf(
  files: readonly ChangedFile[],
  tokens: number,
): { text: string; count: number; cut: string[] } {
  const blocks: string[] = [];
  let left = tokens;
  for (const { file, how, diff } of files) {
    const block = `=== ${file} (${how})\n${diff}`;
    left -= estimateTokens(block);
    if (left < 0 && blocks.length === 0) return { text: startWithin(block, tokens), count: 1, cut: [file] };
    if (left < 0) break;
    blocks.push(block);
  }
  return { text: blocks.join('\n'), count: blocks.length, cut: [] };
}

async function historyOf(earlier: readonly Report[], step: Step): Promise<string> {
  const unsettled = earlier.filter(isUnsettled).map(async (report, index) => {
    const now = await checkedCitation(step, report.evidence);
    const fate = now ? `now at line ${now.line}` : 'no longer in that file';
    const note = report.note ? ` The owner said: ${report.note}` : '';
    return `${index + 1}. ${report.text} It quoted ${placeOf(report)}, "${report.evidence.quote}", which is ${fate}.${note}`;
  });
  const settled = earlier
    .filter(({ status }) => status === 'adopted' || status === 'dismissed')
    .map(({ status, text }) => `- ${status}: ${text}`);
  return [
    unsettled.length > 0
      ? fenced('earlier reports', (await Promise.all(unsettled)).join('\n'))
      : 'There are no earlier reports to judge.',
    ...(settled.length > 0 ? [fenced('settled reports', settled.join('\n'))] : []),
  ].join('\n');
}

/** The line of the seed that a label such as R2 or K1 names. */
function lineLabelled(label: string, seed: Seed): Report['against'] {
  const [, list, number] = /^([RK])(\d+)\.?$/.exec(label.toUpperCase()) ?? [];
  const index = Number(number) - 1;
  const text = list === 'R' ? allConstraints(seed)[index] : seed.acceptance_criteria[index]?.description;
  return text === undefined ? undefined : { list: list === 'R' ? 'constraints' : 'criteria', text };
}

function flawIn(
  { reports, earlier }: ChangeReply,
  seed: Seed,
  unsettled: readonly Report[],
): string | undefined {
  for (const { kind, against } of reports) {
    if ((kind === 'broken' || against !== '') && !lineLabelled(against, seed))
      return `against must be the label of one requirement or criterion, and "${against}" is not`;
  }
  const missing = unsettled.findIndex((_, index) => earlier.every(({ number }) => number !== index + 1));
  return missing < 0 ? undefined : `earlier report ${missing + 1} has no verdict`;
}

/** A requirement can be broken by code that was left alone. The other kinds must cite a changed file. */
async function checkReports({ reports }: ChangeReply, { files }: CodeChange, step: Step) {
  const { seed, text: seedText } = step.lineage.last;
  const clean = linksOnlyFrom(seedText, ...files.map(({ diff }) => diff));
  const [found, refused] = [[] as Sighting[], [] as ChangeReply['reports']];
  for (const report of reports) {
    const { kind, what, adoption } = report;
    const evidence = await checkedCitation(step, report);
    const against = lineLabelled(report.against, seed);
    if (evidence && (kind === 'broken' || files.some(({ file }) => file === evidence.file)))
      found.push({
        kind,
        text: clean(what),
        ...(against && { against }),
        adoption: clean(adoption),
        evidence,
      });
    else refused.push(report);
  }
  return { found, refused };
}

function correctionFor(refused: ChangeReply['reports']): string {
  const quotes = refused.map(({ file, quote, what }) => `${file}: "${quote}" (${what})`).join('\n');
  return `\nIn your last reply these quotes were not lines of the changed files as they are today. Give all your reports again, each with an exact line, and leave out any that no line shows.\n${fenced('refused quotes', quotes)}`;
}
