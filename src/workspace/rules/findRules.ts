import { likeness, topicWords } from '../../language/words';
import type { Listing } from '../files/Listing';
import { folderOf } from '../files/paths';
import { beforeSecret } from '../files/secrets';
import type { TextFile } from '../files/TextFile';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { RELATED_WEIGHT, termsOf, wordsOfCode } from '../search/terms';
import type { Rule } from '../survey';
import { bindsAnyChange, forceOf } from './forceOf';
import { passagesOfMarkdown, type Statement, statementsOfSeed } from './statements';

const PROJECT_RULES =
  /^((AGENTS?|CLAUDE|GEMINI|CONVENTIONS)\.md|(\.github\/|docs\/)?CONTRIBUTING(\.(md|rst|txt))?|\.claude\/(CLAUDE|rules\/.+)\.md|\.github\/(copilot-instructions|instructions\/.+)\.md|\.(cursor|windsurf|cline)rules|\.cursor\/rules\/.+\.mdc?|\.kiro\/steering\/.+\.md|\.specify\/memory\/constitution\.md)$/i;
const FOLDER_RULES = /\/(AGENTS|CLAUDE)\.md$/;

/** Any talk of code uses these, so a rule on `public` methods is not on the topic of public links. */
const CODE_TALK =
  topicWords(`public private return error message name method class string list comment import export
  link share user tool command cover check call case key default package page component view model request response
  field option count table read write load run start time item text format pattern state style line source`);
const CODE_TALK_WEIGHT = 0.15;
/** A rule is not about the things that illustrate it, nor about the folders of a path. */
const EXAMPLE = /\b(e\.g\.|i\.e\.|for example|such as\b).*|`[^`/\s]*\/[^`\s]*`/gi;

const LONGEST_RULE = 400;
const MOST_FILES = 100;
const MOST_RULES = 6;
const MOST_UNIVERSAL = 3;

interface Candidate {
  rule: Rule;
  score: number;
  isOnTopic: boolean;
}

export async function findRules(listing: Listing, idea: string, pause: Pause): Promise<Rule[]> {
  const terms = termsOf(idea);
  const overlap = (text: string, isSeed: boolean) =>
    [...wordsOfCode(text.slice(0, 1000).replace(EXAMPLE, ''))].reduce(
      (sum, word) => sum + (terms.get(word) ?? 0) * (CODE_TALK.has(word) && !isSeed ? CODE_TALK_WEIGHT : 1),
      0,
    );
  const documents: string[] = [];
  await forEachPaced(listing.paths, pause, (path) => {
    if (
      PROJECT_RULES.test(path) ||
      (FOLDER_RULES.test(path) && listing.manifestRole(folderOf(path)) !== 'aside')
    )
      documents.push(path);
  });

  const candidates: Candidate[] = [];
  const paths = [...documents.slice(0, MOST_FILES), ...listing.seeds.slice(0, MOST_FILES)];
  for await (const [path, file] of loadAhead(paths, pause, (path) => listing.read(path))) {
    if (!file) continue;
    const isSeed = listing.seeds.includes(path);
    const isLocal = !isSeed && !PROJECT_RULES.test(path);
    for (const { text, line, context, force } of await rulesIn(file, isSeed, pause)) {
      await pause();
      if (text.length < 8 || text.length > LONGEST_RULE || beforeSecret(text) !== text) continue;
      const topic =
        overlap(text, isSeed) + overlap(`${context} ${isLocal ? folderOf(path) : ''}`, isSeed) / 2;
      const isOnTopic = topic >= RELATED_WEIGHT;
      if (!isOnTopic && (isLocal || force < 0.6 || !bindsAnyChange(text))) continue;
      candidates.push({ rule: { text, ...file.cite(line) }, score: force * (topic + 0.2), isOnTopic });
    }
  }
  return distinct(candidates.sort((a, b) => b.score - a.score).slice(0, 100));
}

/** A seed's constraints are all rules. A document's sentences may be anything. */
async function rulesIn(file: TextFile, isSeed: boolean, pause: Pause) {
  if (isSeed) return (await statementsOfSeed(file, pause)).map((statement) => ({ ...statement, force: 1 }));
  const isForAgents = !/contributing/i.test(file.path);
  const rules: (Statement & { force: number })[] = [];
  await forEachPaced(await passagesOfMarkdown(file, pause), pause, (passage) => {
    const force = passage.text.length <= LONGEST_RULE ? forceOf(passage, isForAgents) : 0;
    if (force > 0) rules.push({ ...passage, force });
  });
  return rules;
}

/** Instructions for different agents often repeat each other. */
function distinct(candidates: Candidate[]): Rule[] {
  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    const words = topicWords(candidate.rule.text);
    const isRepeat = kept.some(({ rule }) => likeness(words, topicWords(rule.text)) > 0.8);
    const hasRoom = candidate.isOnTopic || kept.filter(({ isOnTopic }) => !isOnTopic).length < MOST_UNIVERSAL;
    if (!isRepeat && hasRoom && kept.push(candidate) === MOST_RULES) break;
  }
  return kept.map(({ rule }) => rule);
}
