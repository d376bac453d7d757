import type { Passage } from './statements';

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Where a command can stand: at the start of a sentence or clause. */
const COMMAND = String.raw`(?:^\W{0,4}|[.,;:—] | - )(?:please )?`;
const FIRM = new RegExp(
  String.raw`\b(must|shall|may not|forbidden|(is|are) not allowed)\b|${COMMAND}(never|always|do not|don['’]t)\b|^no\b`,
  'i',
);
const ADVICE = /\b(should(?! see)|needs?( to)? (have|be|tests?)|required for)\b/i;
const INSTRUCTION = new RegExp(
  String.raw`${COMMAND}(only )?(avoid|prefer|make sure|ensure|use|keep|write|add|put|store|follow|validate|return|include|treat)\b`,
  'i',
);
const RULES_HEADING = /rule|convention|constraint|principle|standard|style/i;

const UNIVERSAL = anyOf(
  /\b(new|add\w*|chang\w+|introduc\w+|no|avoid|minimi[sz]e)( \S+){0,3} dependenc(y|ies)\b/,
  /\b(new|all|every|any|each) (code|features?|changes?|behaviou?r|functionality|modules?|endpoints?|routes?)\b/,
  /\b(backwards?[- ]compat\w*|breaking changes?|public API|secrets|personal data|accessibility|strict mode)\b/,
  /\b(add|write|include|with|have|needs?|by) (an? )?(\w+ )?tests?\b/,
  /\b(use|add|have) type (hints|annotations)\b/,
);

/** Whether any change has to mind a rule, whatever the change is about. */
export const bindsAnyChange = (text: string): boolean => UNIVERSAL.test(text);

/** How to take part in the project, or how an agent should behave, is no constraint on what gets built. */
const PROCESS = anyOf(
  /\b(pull requests?|PRs?|forks?|commit(s|ting|ted)?|branch(es)?|issues?|CLA|conduct|maintainers?|discord|slack)\b/,
  /\b(reviewers?|rebase|git|sign-?off|licen[cs]ed|contribut\w+|bug reports?|changelog|submit(ting)?|worry)\b/,
  /\b(ask(ed)?|explanations?|apolog\w+|requested|the user (asks|wants|says)|tell the user|your (response|answer|reply))\b/,
  /^([^.]{0,80}[,;:] )?((you|always|never|do not|don['’]t|must|should|make sure to|\w+ly) )*(re-?run|run|install(?! new))\b/,
  /\b(read|search|consult)\b.{0,40}(\b(docs|documentation|guidelines)|\.md)\b|` (tool|command|skill)\b|\b(is installed|MCP server)\b/,
  /\byou(['’](ll|re|ve|d)| (can|may|might|could|will|want|need|have|are|run|install))\b|\bif you\b/,
);
const PROCESS_HEADING = anyOf(
  /\b(git|commits?|pull requests?|PRs?|issues?|bugs?|releas\w+|reviews?|conduct|licen[cs]\w+|communicat\w+|replies)\b/,
  /\b(set(ting)? ?up|install\w*|getting started|prerequisites|running|debugging|troubleshooting|searching|tools?|commands)\b/,
);

/** A rule is shown, and adopted, without its document. */
const LEANS_ON_ITS_PLACE = anyOf(
  /^(it|its|this|these|that|those|they|there|such|otherwise|then|also|instead|however|and|but|or|so|e\.g|for (example|instance))\b/,
  /\b(above|below|the following|as follows|here|like (this|so)|this (file|document|guide|rule|folder|directory|section)|these (guidelines|rules|steps))\b/,
  /[:?,…]$/,
);
const REFERS_BACK = /\b(it|its|this|these|those|they|them|one|instead)\b/i;
const CONDITION = /\b(when|whenever|if|unless|before|after)\b/i;
const NEGATION = /\b(not|don['’]?ts?|never|avoid|no|bad|wrong|forbidden|anti-?patterns?)\b|❌/i;

/** How surely a passage is a rule for the product's code that holds by itself: 0 for not at all. */
export function forceOf(passage: Passage, isForAgents: boolean): number {
  const { text, context, form } = passage;
  if (PROCESS.test(text) || PROCESS_HEADING.test(passage.headings) || !standsAlone(passage)) return 0;
  if (FIRM.test(text)) return 1;
  if (ADVICE.test(text)) return 0.7;
  // Numbered instructions are the steps of a how-to, and so are most in a guide for people.
  const isHowTo = (form === 'step' || !isForAgents) && !RULES_HEADING.test(passage.headings);
  if (INSTRUCTION.test(text)) return isHowTo && !bindsAnyChange(text) ? 0 : 0.7;
  // The cues are English, so in other scripts every item of an agent's instructions is a candidate.
  const isOtherScript = isForAgents && /[^\P{L}\p{sc=Latin}]/u.test(text);
  const isSentence = isForAgents && /^\p{Lu}[^:]*$/u.test(text) && text.split(' ').length >= 5;
  return form !== 'prose' && (isOtherScript || (isSentence && RULES_HEADING.test(context))) ? 0.5 : 0;
}

function standsAlone({ text, context, leadIn, follows }: Passage): boolean {
  if (LEANS_ON_ITS_PLACE.test(text) || (follows && REFERS_BACK.test(text))) return false;
  // Under "Never:", the item "Store card numbers" means its opposite.
  if (NEGATION.test(leadIn || context) && !NEGATION.test(text)) return false;
  return !CONDITION.test(leadIn) && !PROCESS.test(leadIn);
}
