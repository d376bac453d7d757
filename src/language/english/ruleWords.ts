// How English documents word their rules.

const eitherOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Where a command can stand: at the start of a sentence or clause. */
const COMMAND = String.raw`(?:^\W{0,4}|[.,;:—] | - )(?:please )?`;
export const FIRM = new RegExp(
  String.raw`\b(must|shall|may not|forbidden|(is|are) not allowed)\b|${COMMAND}(never|always|do not|don['’]t)\b|^no\b`,
  'i',
);
export const ADVICE = /\b(should(?! see)|needs?( to)? (have|be|tests?)|required for)\b/i;
export const INSTRUCTION = new RegExp(
  String.raw`${COMMAND}(only )?(avoid|prefer|make sure|ensure|use|keep|write|add|put|store|follow|validate|return|include|treat)\b`,
  'i',
);
export const RULES_HEADING = /rule|convention|constraint|principle|standard|style/i;

export const ON_DEPENDENCIES = eitherOf(
  /\b(new|add\w*|chang\w+|introduc\w+|no|avoid|minimi[sz]e)( \S+){0,3} dependenc(y|ies)\b/,
  /\b(new|third[- ]party|extra|additional) (\w+ )?(packages|libraries)\b/,
);

const UNIVERSAL = eitherOf(
  ON_DEPENDENCIES,
  /\b(new|all|every|any|each) (code|features?|changes?|behaviou?r|functionality|modules?|endpoints?|routes?)\b/,
  /\b(backwards?[- ]compat\w*|breaking changes?|public API|secrets|personal data|accessibility|strict mode)\b/,
  /\b(add|write|include|with|have|needs?|by) (an? )?(\w+ )?tests?\b/,
  /\b(use|add|have) type (hints|annotations)\b/,
);

/** Whether any change has to mind a rule, whatever the change is about. */
export const bindsAnyChange = (text: string): boolean => UNIVERSAL.test(text);

/** How to take part in the project, or how an agent should behave, is no constraint on what gets built. */
export const PROCESS = eitherOf(
  /\b(pull requests?|PRs?|forks?|commit(s|ting|ted)?|branch(es)?|issues?|CLA|conduct|maintainers?|discord|slack)\b/,
  /\b(reviewers?|rebase|git|sign-?off|licen[cs]ed|contribut\w+|bug reports?|changelog|submit(ting)?|worry)\b/,
  /\b(ask(ed)?|explanations?|apolog\w+|requested|the user (asks|wants|says)|tell the user|your (response|answer|reply))\b/,
  /^([^.]{0,80}[,;:] )?((you|always|never|do not|don['’]t|must|should|make sure to|\w+ly) )*(re-?run|run|install(?! new))\b/,
  /\b(read|search|consult)\b.{0,40}(\b(docs|documentation|guidelines)|\.md)\b|` (tool|command|skill)\b|\b(is installed|MCP server)\b/,
  /\byou(['’](ll|re|ve|d)| (can|may|might|could|will|want|need|have|are|run|install))\b|\bif you\b/,
);
export const PROCESS_HEADING = eitherOf(
  /\b(git|commits?|pull requests?|PRs?|issues?|bugs?|releas\w+|reviews?|conduct|licen[cs]\w+|communicat\w+|replies)\b/,
  /\b(set(ting)? ?up|install\w*|getting started|prerequisites|running|debugging|troubleshooting|searching|tools?|commands)\b/,
);

/** A rule is shown, and adopted, without its document. */
export const LEANS_ON_ITS_PLACE = eitherOf(
  /^(it|its|this|these|that|those|they|there|such|otherwise|then|also|instead|however|and|but|or|so|e\.g|for (example|instance))\b/,
  /\b(above|below|the following|as follows|here|like (this|so)|this (file|document|guide|rule|folder|directory|section)|these (guidelines|rules|steps))\b/,
  /[:?,…]$/,
);
export const REFERS_BACK = /\b(it|its|this|these|those|they|them|one|instead)\b/i;
export const CONDITION = /\b(when|whenever|if|unless|before|after)\b/i;
export const NEGATION = /\b(not|don['’]?ts?|never|avoid|no|bad|wrong|forbidden|anti-?patterns?)\b|❌/i;

/** A rule is not about the things that illustrate it, nor about the folders of a path. */
export const EXAMPLE = /\b(e\.g\.|i\.e\.|for example|such as\b).*|`[^`/\s]*\/[^`\s]*`/gi;

/** The part of a decision record that says what was decided, and the status of a record that does not hold. */
export const DECISION_HEADING = /^#+\s*(the )?decision( outcome)?:?\s*$/i;
export const NOT_IN_FORCE =
  /^\W{0,6}status\W{1,12}(superseded|deprecated|rejected|proposed|draft|withdrawn|obsolete)|^\W{0,6}superseded by\b/im;
