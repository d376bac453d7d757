import { numbersIn } from '../../language/numbers';
import { gistOf } from '../../language/substance';
import { shareWithin } from '../../language/words';
import { NEW_FILE_PREFIX } from '../../seed/trace';
import { oneLine, shorten } from '../../text/phrases';
import type { Evidence } from '../../workspace/evidence';
import { concernOfFinding } from '../ledger/codeFinding';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import { type Entry, isProjectRule, isRequirement } from '../ledger/entry';
import { type Interview, usableFindings } from '../log/state';
import { ownLines, sectionOf, type UnnumberedLine } from './lines';
import { assembled, isCarriedBy, ownHeading } from './plainSpec';
import { type Commission, type DraftLine, type Section, SECTIONS, type Spec, type SpecDraft } from './spec';

/** A line needs words of its own, but one that shares fewer than this with its sources is about something else. */
const LEAST_SHARED_WORDS = 0.25;
const LONGEST_TITLE = 80;
/** Code writes these from the ledger. */
const NOT_DRAFTED: Section[] = ['assumption', 'open-question', 'stack'];

interface Source {
  entry?: Entry;
  /** All that a line resting on it may draw on. */
  words: string;
  evidence?: Evidence | undefined;
}

function sourcesIn(state: Interview): Map<string, Source> {
  const isConfirmed = (concern: string) =>
    state.ledger.some((entry) => entry.concern === concern && entry.kind === 'fact');
  const findings = usableFindings(state).filter(
    (finding) => !finding.uncertain || isConfirmed(concernOfFinding(finding)),
  );
  return new Map<string, Source>([
    ...findings.map(({ id, text, evidence }): [string, Source] => [
      id,
      { words: `${text} ${evidence.quote} ${evidence.file}:${evidence.line}`, evidence },
    ]),
    ...state.ledger.map((entry): [string, Source] => {
      const round = entry.round ? state.rounds[entry.round] : undefined;
      // What was left to the builder is often named only in the options.
      const asked = [round?.question, ...((entry.delegated && round?.passedOver) || [])].join(' ');
      return [entry.id, { entry, words: `${entry.text} ${entry.quote} ${asked}`, evidence: entry.evidence }];
    }),
  ]);
}

export interface PlaceFile {
  evidence: Evidence;
  /** The builder is to create it. */
  isNew?: boolean;
}

/** A place binds nobody, so only its file is checked. */
function checkedPlace(
  line: DraftLine,
  place: { evidence?: Evidence | undefined; isNew?: boolean } | undefined,
): UnnumberedLine | string {
  const { evidence, isNew } = place ?? {};
  if (!evidence) return 'names no file or folder of the project';
  const text = oneLine(line.text.replace(`${evidence.file}: `, ''));
  return {
    ...line,
    text: isNew && !text.startsWith(NEW_FILE_PREFIX) ? NEW_FILE_PREFIX + text : text,
    evidence,
  };
}

/** The files, each with the best line to show: that of its first finding, where it has one. */
function withCitedLines(state: Interview, files: Map<string, PlaceFile>): Map<string, PlaceFile> {
  const cited = usableFindings(state).map(({ evidence }): [string, PlaceFile] => [
    evidence.file,
    { evidence },
  ]);
  return new Map([...files, ...cited.reverse()]);
}

/** A suggestion binds nobody, so it needs no source. */
function withSuggestion(point: string, suggestion = ''): string {
  return suggestion.trim() === '' ? point : `${point.replace(/\.$/, '')}. By default: ${oneLine(suggestion)}`;
}

/** The line with its citation and its standing, or what is wrong with it. */
function checkedLine(
  { file, suggestion, ...line }: DraftLine,
  known: Map<string, Source>,
  files: Map<string, PlaceFile>,
): UnnumberedLine | string {
  const restsOn = [...new Set(line.restsOn)].filter((id) => known.has(id));
  const sources = restsOn.flatMap((id) => known.get(id) ?? []);
  if (sources.length === 0) return 'names no entry or finding that exists';
  if (line.section === 'place')
    return checkedPlace(
      { ...line, restsOn },
      file ? files.get(file) : sources.find((source) => source.evidence),
    );
  const words = sources.map((source) => source.words).join('\n');
  const given = numbersIn(words);
  const invented = [...numbersIn(line.text, { digitsOnly: true })].find((number) => !given.has(number));
  // A proposal is shown as the writer's own, and binds only if the user keeps it.
  if (invented !== undefined && !(line.proposal && line.section === 'requirement'))
    return `has the number ${invented}, which is not in ${restsOn.join(', ')}`;
  const isNote = line.section === 'field';
  if (!isNote && shareWithin(gistOf(line.text), gistOf(words)) < LEAST_SHARED_WORDS)
    return `shares too few words with ${restsOn.join(', ')}: keep to their terms, or name what it does rest on`;

  const evidence = sources.find((source) => source.evidence)?.evidence;
  const decided = sources.flatMap(({ entry }) => (entry && isRequirement(entry) ? entry : []));
  const checked = { ...line, text: oneLine(line.text), restsOn };
  if (line.section === 'context') return { ...checked, evidence };
  if (line.section === 'field')
    return line.field?.name && decided.length > 0 ? checked : 'is a field that no decision calls for';
  if (line.section === 'builder')
    return decided.length > 0
      ? { ...checked, text: withSuggestion(checked.text, suggestion) }
      : 'leaves something to the builder that the user did not';
  if (!line.proposal && decided.some(({ delegated }) => !delegated)) return checked;
  return evidence && line.section === 'requirement'
    ? { ...checked, evidence, proposal: true }
    : 'rests on nothing that the user decided';
}

/** Whether the lines say all of an entry: in a section that fits it, and with each of its numbers. */
function isSaidBy(entry: Entry, lines: readonly UnnumberedLine[]): boolean {
  const fitting = lines.filter(({ section, restsOn, proposal }) => {
    if (!restsOn.includes(entry.id)) return false;
    if (!isRequirement(entry)) return true;
    return (
      SECTIONS[section].binds &&
      !proposal &&
      section !== 'field' &&
      (section !== 'builder' || entry.kind !== 'non-goal')
    );
  });
  const written = numbersIn(fitting.map(({ text }) => text).join('\n'));
  return (
    fitting.length > 0 &&
    [...numbersIn(entry.text, { digitsOnly: true })].every((number) => written.has(number))
  );
}

/** A goal that names no sources is taken to rest on every decision, so that it cannot outlive one. */
function goalSources({ ledger }: Interview, { goalRestsOn }: SpecDraft): string[] {
  const named = ledger.filter(({ id }) => goalRestsOn.includes(id));
  return (named.length > 0 ? named : ledger.filter(isRequirement)).map(({ id }) => id);
}

/** The criteria's commands already show how the project is built and tested. */
const isToolingFact = ({ concern, source }: Entry) =>
  source === 'code' && /^fact:(packageManager|testCommand|runtime):/.test(concern ?? '');

/** What the user said must all be there. Of the project's rules and the confirmed findings, only those that matter are. */
const mustBeSaid = (entry: Entry) => !isProjectRule(entry) && entry.source !== 'code';

/**
 * Checks a drafted specification both ways: each line rests on what it names, and each decision has a line.
 * A line that fails is left out, and an entry with no line stands in the user's own words. `faults` says what was mended.
 */
export function checkDraft(
  state: Interview,
  commission: Commission,
  draft: SpecDraft,
  filesOfPlaces = new Map<string, PlaceFile>(),
): { spec: Spec; faults: string[] } {
  const known = sourcesIn(state);
  const files = withCitedLines(state, filesOfPlaces);
  const faults: string[] = [];
  const lines = draft.lines
    .filter(({ section, text }) => text.trim() !== '' && !NOT_DRAFTED.includes(section))
    .flatMap((line) => {
      const checked = checkedLine(line, known, files);
      if (typeof checked !== 'string') return [checked];
      faults.push(`"${shorten(line.text, 70)}" ${checked}`);
      return [];
    });

  const heading = ownHeading(state, commission);
  heading.title = commission.title ?? (shorten(draft.title, LONGEST_TITLE) || heading.title);
  if (commission.needsGoal) {
    const goal = checkedLine(
      { section: 'context', text: draft.goal, restsOn: [...known.keys()] },
      known,
      files,
    );
    if (typeof goal === 'string') faults.push('the goal says what the ledger does not');
    else
      Object.assign(heading, {
        goal: goal.text,
        goalRestsOn: goalSources(state, draft),
      });
  }

  const isGoalItself = (entry: Entry) => {
    const isAboutGoal =
      entry.concern === PROTOCOL_CONCERNS.wording ||
      (entry.concern === PROTOCOL_CONCERNS.idea && entry.text === state.header.idea);
    return (
      isCarriedBy(heading.goal, entry) ||
      (isAboutGoal &&
        heading.goalRestsOn.includes(entry.id) &&
        isSaidBy(entry, [{ section: 'requirement', text: heading.goal, restsOn: [entry.id] }]))
    );
  };
  const unsaid = commission.toWrite.filter((entry) => {
    const writtenByCode = NOT_DRAFTED.includes(sectionOf(entry)) && !isToolingFact(entry);
    return (
      writtenByCode ||
      (mustBeSaid(entry) && !isGoalItself(entry) && !isSaidBy(entry, [...commission.kept, ...lines]))
    );
  });
  faults.push(
    ...unsaid
      .filter((entry) => isRequirement(entry) && !entry.delegated)
      .map(({ id }) => `no binding line says all of ${id}, with its numbers`),
  );
  return { spec: assembled(state, commission, heading, [...lines, ...unsaid.flatMap(ownLines)]), faults };
}
