import type { Rule } from '../../interview/facts';
import { likeness, topicWords } from '../../text/words';
import type { Listing } from '../files/Listing';
import { folderOf } from '../files/paths';
import { beforeSecret } from '../files/secrets';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { termsOf, wordsOfCode } from '../search/terms';
import { statementsOfMarkdown, statementsOfSeed, type Statement } from './statements';

const PROJECT_RULES =
  /^((AGENTS?|CLAUDE|GEMINI|CONVENTIONS)\.md|(\.github\/|docs\/)?CONTRIBUTING(\.(md|rst|txt))?|\.claude\/(CLAUDE|rules\/.+)\.md|\.github\/(copilot-instructions|instructions\/.+)\.md|\.(cursor|windsurf|cline)rules|\.cursor\/rules\/.+\.mdc?|\.kiro\/steering\/.+\.md|\.specify\/memory\/constitution\.md)$/i;
const FOLDER_RULES = /\/(AGENTS|CLAUDE)\.md$/;

const FIRM = /\b(must|never|always|shall|do not|don['’]t|may not|cannot|required|forbidden)\b|^no\b/i;
const SOFT =
  /\b(should|avoid|prefer|only|make sure|ensure|needs?)\b|^(use|keep|write|add|put|store|run|follow|validate|return|include|all|every)\b/i;
const RULES_HEADING = /rule|convention|guideline|constraint|principle|standard|style/i;
/** How to take part in the project, or how an agent should behave, is no constraint on what gets built. */
const PROCESS =
  /\b(pull requests?|PRs?|forks?|commit messages?|commits|branch(es)?|issues?|CLA|conduct|maintainers?|discord|slack|reviewers?|rebase|git|sign-?off|licen[cs]ed|you (run|install|have)|contribut\w+|this (file|document|guide))\b/i;
/** What any change has to mind, whatever it is about. */
const UNIVERSAL =
  /\b(dependenc(y|ies)|(new|all|every|any|each) (code|features?|changes?|behaviou?r|functionality|modules?|endpoints?|routes?)|backwards?[- ]compat\w*|breaking changes?|public API|secrets|personal data|accessib\w+|(add|write|include|with|have|need|needs|by) (an? )?(\w+ )?tests?|strict mode|type (hints|annotations))\b/i;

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
  const overlap = (text: string) =>
    [...wordsOfCode(text.slice(0, 1000))].reduce((sum, word) => sum + (terms.get(word) ?? 0), 0);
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
    for (const statement of await (isSeed ? statementsOfSeed : statementsOfMarkdown)(file, pause)) {
      await pause();
      const { text, line, context } = statement;
      const force = isSeed ? 1 : forceOf(statement, path);
      if (force === 0 || text.length < 8 || text.length > 400 || beforeSecret(text) !== text) continue;
      const topic = overlap(text) + overlap(`${context} ${isLocal ? folderOf(path) : ''}`) / 2;
      if (topic === 0 && (isLocal || force < 0.6 || !UNIVERSAL.test(text))) continue;
      candidates.push({
        rule: { text, ...file.cite(line) },
        score: force * (topic + 0.2),
        isOnTopic: topic > 0,
      });
    }
  }
  return distinct(candidates.sort((a, b) => b.score - a.score).slice(0, 100));
}

/** How surely a sentence is a rule for the product: 0 for not at all. */
function forceOf({ text, context, isListed }: Statement, path: string): number {
  if (/[:?]$/.test(text) || PROCESS.test(text)) return 0;
  if (FIRM.test(text)) return 1;
  if (SOFT.test(text)) return 0.7;
  // The cues are English, so in other languages every item of an agent's instructions is a candidate.
  const isOtherScript = /[^\P{L}a-z]/iu.test(text) && !/contributing/i.test(path);
  return isListed && (RULES_HEADING.test(context) || isOtherScript) ? 0.5 : 0;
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
