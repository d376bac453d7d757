import type { SectionNames } from '../Section';

export const SECTION_NAMES: SectionNames = {
  goal: `goals?|objectives?|purpose|summary|overview|introduction|description|idea|proposal|feature(?: request| description)?|tl;dr
    |(?:proposed )?solution|describe the (?:feature|solution|change)(?: you.*)?|what would you like.*`,
  requirement: `(?:functional |added |modified )?requirements?(?: document| \\d+)?|(?:in.)?scope|features|decisions?|answer|behaviou?r
    |user stor(?:y|ies)(?: \\d+)?|user scenarios(?: (?:&|and) testing)?|what(?: changes| it (?:should|must|will) do| (?:we|i) (?:want|need))?|must.haves?`,
  constraint: `(?:technical |other |hard )?constraints?|non.?functional(?: requirements)?|technical requirements|limits|(?:business )?rules`,
  'non-goal': `non.?goals?|out.of.scope(?: for .*)?|(?:what(?:'s| is) )?not (?:in scope(?: for .*)?|included|planned|needed|now|doing|(?:in|for|part of) (?:this|the first|v\\d).*)
    |exclusions|excluded|deferred|later|future(?: work)?|won'?t (?:do|have|build)|what we(?: are not|'re not| won't| will not) (?:do|build)(?:ing)?|removed requirements`,
  criterion: `ac|acceptance(?: criteri(?:a|on)| scenarios| tests)?|success(?: criteria| metrics)?|criteri(?:a|on)|definition of done|done (?:when|means)
    |measurable outcomes|scenarios?|edge cases|expected(?: behaviou?r| results?)?|what did you expect.*`,
  verification: `verification|verify(?: with| command)?|testing|tests?|test (?:plan|command)|how to (?:test|verify|check)|checked by`,
  data: `data(?: model)?|(?:key )?entities|fields|schema|domain model|ontology`,
  context: `(?:codebase |technical |additional )?context|background|(?:additional |other )?notes|additional information|(?:how it works )?today|currently|impact|glossary|terms|places to change
    |(?:current|existing|actual) (?:behaviou?r|state|system|code|situation|results?)|actual|problem(?: statement)?|references|screenshots
    |(?:steps |how )?to reproduce|reproduction(?: steps)?|describe the bug|what happened|stack ?trace|(?:relevant )?log output|is your feature request related to.*`,
  reason: `why|motivation|rationale|reason(?:s|ing)?|why this priority|independent test|(?:describe )?alternatives(?: you've)?(?: considered)?`,
  assumption: 'assumptions?',
  'open-question': 'open (?:questions?|issues|points)|questions|unknowns|undecided',
  boilerplate: `is there an existing issue.*|code of conduct|table of contents|execution (?:flow|status)|quick guidelines|review (?:&|and) acceptance checklist`,
};

/** Labels that name one item of a section: "Scenario: Five failures". */
export const NAMED_ITEM = /^(?:(scenario)(?: outline)?|(requirement|user story)(?: \d+)?) ?[:–—-] ?\S/i;
/** What a template puts before a document's title. */
export const TITLE_LABEL =
  /^(?:feature(?: specification| request)?|change|proposal|title|prd|rfc): |^\[(?:feature(?: request)?|bug)\]:? /i;
/** Labels at the head of a document that describe the document. */
export const DOCUMENT_PROPERTY =
  /^(?:owners?|authors?|status|created|(?:last )?(?:updated|edited)|date|assignee|reporter|reviewers?|priority|labels|tags|sprint|epic|feature branch): .{1,60}$/i;
/** What a form asks its user to tick, and what it writes for a box left empty. */
export const FORM_TEXT =
  /^\[[ x]\] i(?: have|'ve| agree| confirm| searched| checked| read| am willing|'m willing)\b|^_?(?:no response|none stated|tbd)[._]{0,2}$/i;
/** The opening and the close of a message. */
export const GREETING =
  /^(?:(?:[Hh]i|[Hh]ey|[Hh]ello|Dear)(?: \w+)?[,!]|(?:Thanks|Thank you|(?:Best r|R)egards)(?:[.!]|,(?: \p{Lu}\p{L}+){0,2})?)$/u;
/** Such as `[FEATURE NAME]`: a bracket that is no link, index or list of numbers. */
export const PLACEHOLDER =
  /(?<![\w\]])\[(?!NEEDS CLARIFICATION)(?=[^\][]{0,300}?\p{L}{3})[^\][]{3,300}\](?![([:])|\$ARGUMENTS/gu;
export const MARKED_UNDECIDED = /\[NEEDS CLARIFICATION/;

/** Words that Spec Kit, Kiro and OpenSpec files put around a statement, in the order in which they come off. */
export const TEMPLATE_WORDS: [pattern: RegExp, kept: string][] = [
  [/^Input: User description: "(.*)"$/, '$1'],
  [/^(?:N?FR|SC|AC|REQ)-?\d[\w.]*: /, ''],
  [/^THE System SHALL ensure: |^THEN /, ''],
  [/ THE System SHALL ensure: /, ' '],
];

/** The steps of a scenario. */
export const FIRST_STEP = /^(?:given|when) /i;
export const NEXT_STEP = /^(?:when|then|and|but) /i;
export const RESULT_STEP = /^then /i;

/** A sentence that starts like this cannot be understood without the one before it. */
export const LEANS_ON_PREVIOUS =
  /^(?:it|its|they|that|this (?:is|means|should|must|also|way)|these|those|then|otherwise|and|but|or|so|except|unless|because|for (?:example|instance)|e\.g|i\.e|in that case|if (?:so|not)|same)\b/i;
/** The items after such an opening are alternatives or steps, and make sense only together. */
export const OPENS_ALTERNATIVES = /\b(?:(?:one|any|all|some|two) of|either|(?:this|following) order)\b/i;
/** The sentence demands something in its own words. */
export const DEMANDS = /\b(?:must|should|shall|ha(?:s|ve) to|needs? to)\b/i;
/** An order, which says for itself what holds: "Keep the logo", "Actually, don't send an email". */
export const ORDER = /(?:^|, )(?:please )?(?:don['’]?t|do not|never|always|keep|leave) (?!out\b)\S/i;
/** A sign of a whole sentence, as opposed to a list of names. */
export const HAS_VERB =
  /^(?:[Ii]f|[Ww]hen|[Ww]ith|[Aa]fter) [^,]+, \S+ \S|^(?!(?:[Ww]hen|[Ii]f|[Ww]hether|[Ww]hat|[Hh]ow|[Ww]hoever|[Oo]nly|[Jj]ust|[Aa]ny\w*|[Ee]very\w*)\b[^,]*$).*?(?<!\b(?:that|which|who|they|it)) (?:must|should|shall|will|can|cannot|may|is|are|has|have|gets?|stays?|returns?|shows?|gives?)\b/;
/** The whole of an answer or a section that has nothing to say. */
export const NOTHING = /^(?:no|nope|none|nothing(?: else| more| in particular| special| really)?)[.!]?$/i;

/** The header of a table's column that says whether a row is wanted, and the cells that say no. */
export const SCOPE_COLUMN =
  /^(?:in.scope|scope|included?|in (?:v\d|mvp|this release)|v1|mvp|planned|wanted)\??$/i;
export const NOT_WANTED = /^(?:no|n|out|out.of.scope|excluded|later|false|❌|✗|✖\ufe0f?)$/iu;

/** The words that may stand around a command under "Verification:". */
export const AROUND_COMMAND =
  /^(?:(?:just |by )?run(?:ning|s)?|with|using)? ?(?:passes|succeeds|must pass)?\.?$/i;
/** Words that show a line to be prose, and not a command. */
export const PROSE_WORDS =
  / (?:the|a|an|and|that|sure|is|are|must|should|passes|succeeds|prints|with|to)(?: |\.?$)/;

/** Two lines of one user story: "As a customer", "I want…", "So that…". */
export const STORY_CLAUSE = /^(?:as an?|in order to|i want) .*\n(?:as an?|i want|i need|so that) /i;
/** With a capital, these open a sentence even where the line before has no full stop. */
export const SENTENCE_OPENER =
  /^(?:An?|The|It|We|If|Given|When|Then|And|But|Each|Every|All|No|Never|Only|This|Do|Don't|Users?) /;
/** How a sentence opens that asks for a piece of work, as opposed to one that leads up to it. */
export const REQUEST =
  /^(?:(?:could|can) (?:you|we) )?(?:please )?(?:add|let|allow|build|create|write|implement|support|fix|rename|replace|remove|migrate|make (?!sure|it)|an? \S+ (?:\S+ )?(?:that|to|for) |(?:we|i)(?: want| need| would like|'d like) (?!it|this|that))\b/i;
export const BETWEEN_NAMES = / ?[/&] ?| and /;
