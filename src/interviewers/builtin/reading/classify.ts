import type { Statement } from '../../../interview/ledger/entry';
import { anyOf, withoutStop } from '../english';
import { hasVerb } from './sentence';

type Kind = Statement['kind'];

const NOT_YET =
  '(?: (?:(?:for |right )?now|yet|at first|for the moment|this time|(?:in|for) (?:v1|the mvp|(?:this|the first) (?:version|release|phase))))';

/** Ways to leave something out. The group is the thing itself. */
const EXCLUSIONS = [
  `^(.+?) (?:is|are|stays?|remains?) (?:explicitly |all |both |also )?(?:out(?: of scope)?|not in scope|not (?:needed|required|included|planned|a goal|part of (?:this|it|the)\\b.*)|a non-goal|non-goals|excluded|for later)${NOT_YET}?$`,
  `^(.+?) (?:can wait|(?:can |will )?comes? later)\\b.{0,40}$`,
  `^(?:out of scope|not in scope|non-goals?)(?: is| are|:)? (.+)`,
  `^(?:we |i |it )?(?:do not|don'?t|does not|doesn'?t|will not|won'?t|are not going to) (?:need(?! to)|(?:need to |have to )?(?:support|build|include|cover|offer|do|handle)) (.+?)${NOT_YET}?$`,
  `^(?:we(?: are|'re) not (?:building|doing|supporting|adding)|no need (?:for|to)|leave out|leaving out|exclude) (.+?)(?: from (?:the |this )?(?:seed|scope|goal|spec))?${NOT_YET}?$`,
  `^(?:no|not|without|skip) (.+?)(?: (?:is |are )?needed${NOT_YET}?|${NOT_YET})$`,
  `^(.+?)(?:은|는|을|를)? (?:이번 )?(?:범위(?:에서|가)? ?(?:밖|제외|아닙|아니)|제외|지원하지 않|필요 ?없|다루지 않).{0,12}$`,
].map((form) => new RegExp(form, 'iu'));

/** "No refunds" leaves something out, but "no new dependencies" and "no data may be lost" are rules. */
const BARE_NO =
  /^no (?!more\b|less\b|longer\b|one\b|new\b|extra\b|external\b|third|breaking\b|changes?\b|data\b|dependenc|downtime\b|network\b|\d)(.+)/i;

const REASON =
  /^(?:because|since (?:we|it|they|our|the|that)|the reason|that way|this is because|otherwise)\b|때문(?:이다|입니다|이에요)/i;
const PROHIBITION =
  /\b(?:never|must not|mustn't|may not|shall not|should not|shouldn't)\b|^(?:do not|don't|no|avoid)\b|안 ?[된됩]|금지|절대/i;
const OBLIGATION =
  /\b(?:must|has to|have to|needs? to|shall|only|at most|at least|no more than|up to|within \d|under \d|limit|timeout|maximum|required?|compatible|comply|budget|deadline|(?:written|built) (?:in|with|on)|runs? on)\b|^(?:use|keep)\b|[해어아여]야|이내|이하/i;
const ABILITY = /^(?:it's|it is|this is) for\b|\b(?:be able to|can|lets?|allows?)\b/i;
const EXISTING =
  /^(?:currently|today|right now|at the moment|at present)\b|\b(?:we|it|they) (?:already|currently) \w|\balready (?:ha(?:s|ve)|uses?|exists?|runs?)\b|^we (?:use|have(?! to)|run|are on)\b|^(?:the|our) (?:existing|current) (?!.*\b(?:must|should|stays?|pass)\b)|^(?:the|our) (?:app|repo|project|codebase|backend|code) (?:is an?|uses|is built|lives)\b|\blives? in \S+\/|^현재|^기존.*(?:있|사용)|이미 .*(?:사용|쓰)/i;
const PROOF =
  /^(?:(?:it(?: is|'s)|we(?: are|'re)|this is) )?(?:done|finished|complete|successful) (?:when|if|once)\b|^(?:success|done) (?:means|is|looks)\b|^(?:we|i)(?:'ll| will)? know\b|\b(?:call|consider) (?:it|this) (?:done|finished|complete|a success)\b|^given\b|^acceptance\b|\btests? (?:must |should )?(?:pass|prove|show|cover|verif|check)|완료|성공 기준|통과/i;
const RESULT = new RegExp(
  `^(?:when|if|after|once|on) .+(?:,| then | shall )|^\\w+ing .* (?:is|are) (?:rejected|refused)|^(?:\\w+ing|\\w+able|\`\\S*|an?|invalid|unknown|missing) .*\\b${anyOf('returns shows prints exits gives get produces responds displays yields creates marks gets sees receives appears is_rejected is_refused fails leaves lists adds removes sends stores records opens takes results_in lowers raises')}\\b|\\b(?:returns?|responds? with|gets?) (?:an? |http |status )*[1-5]\\d\\d\\b|\\bexits? (?:with )?(?:code |status )?\\d|[하되으이]면 .+(?:다|요)\\.?$`,
  'i',
);
const UNDECIDED = /\?$|\b(?:tbd|to be decided|not (?:yet )?decided|needs clarification)\b/i;

/** Among things that are left out, only such a sentence is a rule. Anything else is one more of those things. */
const RULE_AMONG_NON_GOALS = new RegExp(
  [
    '\\b(?:must|should|shall|ha(?:s|ve) to|needs? to|stays?|remains?|unchanged|(?:within|at most|at least) \\d+)\\b',
    '^(?:only|just|keep|use|it|we|i) ',
    '^(?:(?!that |which |what|who )\\w+ ){1,3}(?:is|are) ',
    '[해어아여]야|유지|만 \\S+다',
  ].join('|'),
  'i',
);

/** Whether it names an occasion and what is then seen. */
export function statesResult(clause: string): boolean {
  return RESULT.test(clause.slice(0, 600));
}

/** What a clause leaves out, if it says so. */
export function excludedBy(clause: string, isAsked: boolean): string | undefined {
  const text = withoutStop(clause);
  if (text.length > 400) return undefined;
  const stated = EXCLUSIONS.map((form) => form.exec(text)?.[1]).find(Boolean);
  const bare = BARE_NO.exec(text)?.[1];
  if (stated ?? !bare) return stated;
  return !hasVerb(bare) && (isAsked || bare.split(' ').length <= 3) ? bare : undefined;
}

/**
 * `prior` is what the question or the heading asked for. A direct answer keeps it unless the words rule it out;
 * with no prior, or further into an answer, weaker signs decide.
 */
export function classify(clause: string, prior: Kind | undefined, isDirect: boolean): Kind {
  const text = clause.slice(0, 600);
  if (REASON.test(text)) return 'reason';
  if (prior === 'open-question' || prior === 'assumption' || prior === 'reason') return prior;
  const isExcluded = excludedBy(text, prior === 'non-goal') !== undefined;
  if (
    isExcluded &&
    !(
      isDirect &&
      /^no /i.test(text) &&
      (prior === 'criterion' || prior === 'constraint') &&
      !new RegExp(NOT_YET).test(text)
    )
  )
    return 'non-goal';
  if (prior === undefined && UNDECIDED.test(text)) return 'open-question';
  if (PROOF.test(text) && (prior !== 'decision' || !isDirect || /^[a-z]/i.test(text))) return 'criterion';
  if (prior === 'criterion') return !isDirect && EXISTING.test(text) ? 'fact' : 'criterion';
  if (prior === 'non-goal')
    return RULE_AMONG_NON_GOALS.test(text) || PROHIBITION.test(text) ? 'constraint' : 'non-goal';
  if (prior === 'fact' && !/\b(?:must|should|never)\b/i.test(text)) return 'fact';
  if (EXISTING.test(text) && !(isDirect && prior === 'constraint') && !/\b(?:must|should)\b/i.test(text))
    return 'fact';
  if (prior === 'constraint' && isDirect) return 'constraint';
  if (!isDirect && RESULT.test(text)) return 'criterion';
  if (PROHIBITION.test(text)) return 'constraint';
  if (!isDirect && OBLIGATION.test(text) && !ABILITY.test(text)) return 'constraint';
  return prior ?? 'decision';
}
