import { bindsAnyChange, DECISION_HEADING, EXAMPLE, NOT_IN_FORCE } from '../../language/english/ruleWords';
import { CODE_TALK } from '../../language/english/searchWords';
import type { Listing } from '../files/Listing';
import { folderOf } from '../files/paths';
import type { TextFile } from '../files/TextFile';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { RELATED_WEIGHT, wordsOfCode } from '../search/terms';
import type { Candidate } from './Candidate';
import { forceOf } from './forceOf';
import { type Passage, passagesOfMarkdown } from './statements';

const PROJECT_RULES =
  /^((AGENTS?|CLAUDE|GEMINI|CONVENTIONS)\.md|(\.github\/|docs\/)?CONTRIBUTING(\.(md|rst|txt))?|\.claude\/(CLAUDE|rules\/.+)\.md|\.github\/(copilot-instructions|instructions\/.+)\.md|\.(cursor|windsurf|cline)rules|\.cursor\/rules\/.+\.mdc?|\.kiro\/steering\/.+\.md|\.specify\/memory\/constitution\.md)$/i;
const FOLDER_RULES = /\/(AGENTS|CLAUDE)\.md$/;
const DECISION_RECORD =
  /^((docs?|documentation)\/([^/]+\/)?|architecture\/)?\.?(adrs?|decisions|(architecture-)?decision-(records|log)|architecture-decisions)\/(?!readme|index|.*template)[^/]+\.md$/i;

const CODE_TALK_WEIGHT = 0.15;
const LEAST_FORCE_FOR_ANY_CHANGE = 0.6;
const LONGEST_RULE = 400;
const MOST_FILES = 200;

/** The rules in instructions for agents, guides for contributors and decision records. */
export async function documentRules(
  listing: Listing,
  terms: ReadonlyMap<string, number>,
  pause: Pause,
): Promise<Candidate[]> {
  const overlap = (text: string) =>
    [...wordsOfCode(text.slice(0, 1000).replace(EXAMPLE, ''))].reduce(
      (sum, word) => sum + (terms.get(word) ?? 0) * (CODE_TALK.has(word) ? CODE_TALK_WEIGHT : 1),
      0,
    );
  const [guides, records]: [string[], string[]] = [[], []];
  await forEachPaced(listing.paths, pause, (path) => {
    const isForFolder = FOLDER_RULES.test(path) && listing.manifestRole(folderOf(path)) !== 'aside';
    if (PROJECT_RULES.test(path) || isForFolder) guides.push(path);
    else if (DECISION_RECORD.test(path)) records.push(path);
  });

  const candidates: Candidate[] = [];
  const paths = [...guides.slice(0, MOST_FILES), ...records.slice(-MOST_FILES)];
  for await (const [path, file] of loadAhead(paths, pause, (each) => listing.read(each))) {
    const isRecord = DECISION_RECORD.test(path);
    if (!file || (isRecord && NOT_IN_FORCE.test(file.text.slice(0, 4000)))) continue;
    const isLocal = !isRecord && !PROJECT_RULES.test(path);
    const subject = isRecord ? titleOf(file) : isLocal ? folderOf(path) : '';
    for (const passage of await passagesOfMarkdown(file, pause)) {
      await pause();
      const { text, line, context } = passage;
      if (text.length < 8 || text.length > LONGEST_RULE) continue;
      const force = isRecord ? forceInRecord(passage) : forceOf(passage, !/contributing/i.test(path));
      if (force === 0) continue;
      const topic = overlap(text) + overlap(`${context} ${subject}`) / 2;
      const isOnTopic = topic >= RELATED_WEIGHT;
      if (isOnTopic || (!isLocal && force >= LEAST_FORCE_FOR_ANY_CHANGE && bindsAnyChange(text)))
        candidates.push({ rule: { text, ...file.cite(line) }, score: force * (topic + 0.2), isOnTopic });
    }
  }
  return candidates;
}

const titleOf = ({ lines }: TextFile) => lines.find((line) => line.startsWith('# ')) ?? '';

/** The rest of a record weighs what was not chosen. A paragraph's first sentence states a decision in any wording. */
function forceInRecord(passage: Passage): number {
  if (!DECISION_HEADING.test(passage.context)) return 0;
  const opensParagraph = passage.form === 'prose' && !passage.follows && !passage.text.endsWith(':');
  return opensParagraph ? 1 : forceOf(passage, true);
}
