import { capitalise } from '../text/phrases';

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?:[ \t-].*\n)*)+---\n/;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const FENCE = /^\s*(`{3,}|~{3,})/;
const HEADING = /^(#{1,6})\s+(.*)$/;
const LIST_MARK = /^(?:[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/;

/** Sections that speak to the template's user, not of the product. */
const GUIDANCE =
  /execution (?:flow|status)|quick guidelines|review (?:&|and) acceptance checklist|table of contents/i;
/** Lines that keep the books of the document. */
const BOOKKEEPING =
  /^(?:feature branch|created|status|why this priority|independent test)\s*:|^none stated\.$|^[-=*_|:\s]*$/i;
/** Words that a format adds, in the order in which they come off a line. */
const TRAPPINGS: [RegExp, string][] = [
  [/^Input: User description: "(.*)"$/, '$1'],
  [/^(?:(?:N?FR|SC|AC|REQ)-?\d[\w.]*|User Story):\s*/, ''],
  [
    /^(?:(?:The s|S)ystem (?:MUST|SHALL)|WHEN the feature is used, THE System SHALL) (?:meet|respect|give) this \w+: |^As a user, I want to rely on this: /,
    '',
  ],
  [
    /^(?:Given the feature is built, When it is used, Then|WHEN the (?:feature is used|change is reviewed), then) /,
    '',
  ],
  [
    /^(?:Given the feature is built, )?(When .*?), (?:then|THE System SHALL give this result:) /i,
    '$1, then ',
  ],
  [/^This (?:change|capability) exists to meet the following goal(?: of its owner)?\. /, ''],
  [/\[NEEDS CLARIFICATION:?\s*([^\]]*)\]/, '(open question: $1)'],
  [/^\(open question: (.*)\)$/, 'Open question: $1'],
];
const SHOUTED = /\b(?:GIVEN|WHEN|WHILE|IF|THEN|THE(?: SYSTEM)?|(?:SHALL|MUST|SHOULD)(?: NOT)?)\b|`[^`]+`/g;

const EXCLUDED = 'Out of scope';

/** What a heading is called in a brief. An empty name drops the heading, and keeps what stands under it. */
const HEADINGS: [RegExp, string][] = [
  [
    /^(?:acceptance (?:criteria|scenarios)|scenario:|success criteria|measurable outcomes)/i,
    'Acceptance criteria',
  ],
  [/^(?:out of scope|non-?goals|REMOVED Requirements)/i, EXCLUDED],
  [
    /^(?:requirement\b|(?:added|modified|functional) requirements|user stor|user scenarios|what changes)/i,
    'Requirements',
  ],
  [/^(?:requirements document|introduction|purpose|why|goal|overview|summary)$/i, ''],
];

/** Such as `[FEATURE NAME]`: a bracket that is no link, index or list of numbers. */
const PLACEHOLDER =
  /(?<![\w\]\\])\[(?!NEEDS CLARIFICATION)(?=[^\]]*\p{L}{3})[^\][]{3,300}\](?![([:])|\$ARGUMENTS|\{\{[^{}]{1,80}\}\}|^<[a-z][\w -]{2,80}>(?=:|$)/gu;

/**
 * The text of a Spec Kit, Kiro, OpenSpec or plain Markdown specification, as a brief for an interview:
 * its statements under plain headings, without the template's comments, placeholders and numbering.
 */
export function briefFromSpec(text: string): string {
  const source = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, '');
  const brief: string[] = [];
  const seen = new Set<string>();
  let [heading, shown] = ['', ''];
  let skippedLevel = Infinity;
  let excludedLevel = Infinity;
  for (const block of blocksOf(source.replace(COMMENT, ''))) {
    const [, marks, title = ''] = HEADING.exec(block) ?? [];
    if (marks && marks.length <= skippedLevel) skippedLevel = GUIDANCE.test(title) ? marks.length : Infinity;
    if (skippedLevel < Infinity) continue;
    const line = FENCE.test(block) ? block : plain(marks ? title : block.replace(LIST_MARK, ''));
    if (marks === '#' && brief.length === 0 && !HEADINGS.some(([pattern]) => pattern.test(line))) {
      const name = line.replace(/^(?:Feature Specification|Change|Proposal): /i, '');
      if (!isUnfilled(name)) brief.push(name, '');
    } else if (marks || /^acceptance scenarios:$/i.test(line)) {
      heading = isUnfilled(line)
        ? ''
        : (HEADINGS.find(([pattern]) => pattern.test(line))?.[1] ?? line.replace(/:$/, ''));
      // What stands under a heading of exclusions is excluded, whatever its own heading says.
      if ((marks?.length ?? Infinity) > excludedLevel) heading = EXCLUDED;
      else excludedLevel = marks && heading === EXCLUDED ? marks.length : Infinity;
    } else if (
      FENCE.test(block) ||
      (!BOOKKEEPING.test(line) && !isUnfilled(block) && !seen.has(gist(line)))
    ) {
      if (heading !== shown) brief.push('', ...(heading ? [`${heading}:`] : []));
      shown = heading;
      seen.add(gist(line));
      brief.push(LIST_MARK.test(block) || (heading && !FENCE.test(block)) ? `- ${line}` : line);
    }
  }
  return brief
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** One string for each heading, paragraph, list item, scenario and block of code. */
function blocksOf(source: string): string[] {
  const blocks: string[] = [];
  let fence = '';
  let isOpen = false;
  const extend = (joint: string, line: string) => blocks.push(`${blocks.pop() ?? ''}${joint}${line}`);
  for (const raw of source.split('\n')) {
    const line = raw.replace(/^\s*(?:>\s?)*/, '').trimEnd();
    const step = /^[-*] \*\*(WHEN|THEN|AND|BUT)\*\*:?(.*)/i.exec(line);
    if (fence) {
      extend('\n', raw);
      if (line.startsWith(fence)) fence = '';
      continue;
    }
    fence = FENCE.exec(line)?.[1] ?? '';
    const standsAlone = line === '' || fence !== '' || /^(?:#{1,6}\s|\||[-=_*]{3,}$)/.test(line);
    if (step && /^[-*] \*\*(?:GIVEN|WHEN)/i.test(blocks.at(-1) ?? '') && isOpen) {
      extend(', ', `${step[1]?.toLowerCase() ?? ''}${step[2] ?? ''}`);
    } else if (
      isOpen &&
      !standsAlone &&
      !LIST_MARK.test(line) &&
      !/^\*\*|^\p{Lu}[\p{L} ]{0,30}:/u.test(line) &&
      !blocks.at(-1)?.endsWith(':')
    ) {
      extend(' ', line);
    } else if (line !== '') blocks.push(line);
    isOpen = !standsAlone;
  }
  return blocks;
}

/** Formats repeat a statement as a story, a scenario and a requirement. */
function gist(line: string): string {
  return line
    .toLowerCase()
    .replace(/, then |[,.]? |\.$/g, ' ')
    .trim();
}

function plain(markdown: string): string {
  const parts = markdown.split(/(`[^`]+`)/).map((part, index) =>
    index % 2 === 1
      ? part
      : part
          .replace(
            /\s?\*\((?:mandatory|optional|include if[^)]{0,80})\)\*|!\[[^\][]*\]\([^()]*\)|(?<!\\)\*\*/g,
            '',
          )
          .replace(/\[([^\][]+)\]\(([^()\s]+)\)/g, '$1 ($2)')
          .replace(/\\([!-/:-@[-`{-~])/g, '$1'),
  );
  return TRAPPINGS.reduce(
    (line, [pattern, kept]) => line.replace(pattern, kept),
    parts.join('').trim(),
  ).replace(SHOUTED, (word, at: number) => {
    if (word.startsWith('`')) return word;
    return at === 0 ? capitalise(word.toLowerCase()) : word.toLowerCase();
  });
}

/** A line that is still mostly the template's. One bracket in a real sentence is the author's own. */
function isUnfilled(markdown: string): boolean {
  const line = markdown
    .replace(LIST_MARK, '')
    .replace(/`[^`]+`|\*\*|^\W*(?:FR|SC)-\d+\W+?(?=\s)/g, '')
    .trim();
  const placeholders = (line.match(PLACEHOLDER) ?? []).join('');
  return /^\*Example of .*\*$|^\[?TBD\]?$/.test(markdown) || placeholders.length > 0.3 * line.length;
}
