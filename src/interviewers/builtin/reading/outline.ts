export type Section =
  | 'answer'
  | 'goal'
  | 'non-goal'
  | 'constraint'
  | 'criterion'
  | 'check'
  | 'data'
  | 'fact'
  | 'reason'
  | 'open-question'
  | 'assumption';

/** A paragraph, list item, table row or code block. */
export interface Line {
  /** Without its bullet or fences. */
  text: string;
  /** Where it stands in the whole text, marks included. */
  start: number;
  end: number;
  section: Section | undefined;
  /** The nearest heading. In a section on data, it names the thing whose fields follow. */
  heading: string | undefined;
  code?: true;
}

/** What a heading or a label says of the text under it. The first row that matches wins. */
const HEADINGS: [Section, RegExp][] = [
  ['answer', /^(?:decision|answer)$/],
  [
    'non-goal',
    /^(?:non.?goals?|out.of.scope|not (?:in|for|part|included|planned|needed|covered|yet)|deferred|exclu\w+|(?:[\w'’]+ ){0,3}(?:not|won['’]?t|isn['’]?t) (?:now|do|doing|have|build|building|includ\w+|cover\w*)|future(?: work)?$|later)\b|범위 ?(?:밖|외)|제외|비목표/,
  ],
  ['open-question', /^(?:open (?:questions?|issues|points)|questions|unknowns|undecided)$|미정/],
  ['assumption', /^assumptions?$|^가정$/],
  [
    'criterion',
    /^(?:acceptance\b|success(?: criteria| metrics)?$|criteri|definition of done|done (?:when|means)|how (?:we|i|you)\S* (?:will )?know|measurable outcomes|(?:user )?scenarios?\b|edge cases|expected\b|errors?(?: handling| cases)?$|failures?$)|(?:완료|성공|인수|수용|검수) ?(?:기준|조건)/,
  ],
  [
    'check',
    /^(?:verification|verify|testing|tests?|test plan|how to (?:test|verify|check)|checks?)$|^검증|^테스트/,
  ],
  [
    'constraint',
    /^(?:(?:technical |other |hard )?constraints?|non.?functional|musts?$|limits|limitations|rules|security|performance|privacy|compliance|compatibility|technical requirements|(?:tech )?stack|rollout)\b|제약|제한/,
  ],
  [
    'data',
    /^(?:data(?: model)?|(?:key )?entities|fields|schema|models?|domain(?: model)?|ontology)$|^데이터/,
  ],
  [
    'fact',
    /^(?:(?:codebase |technical )?context|background|current\b.*|existing\b.*|today|codebase|impact|actual\b.*)$|^배경|^현황/,
  ],
  ['reason', /^(?:why|motivation|rationale|reason(?:s|ing)?|problem(?: statement)?)$|^이유/],
  [
    'goal',
    /^(?:goals?|objectives?|purpose|summary|overview|introduction|description|(?:in )?scope|(?:functional |added )?requirements(?: document)?|features|users?|audience|user stor(?:y|ies)|what(?: changes| it (?:should|must|will) do| it does| (?:we|i) (?:want|need))?|behaviou?r|decisions|proposal|solution)$|^목표|^개요|^범위|^기능|^요구/,
  ],
];

const HEADING = /^(#{1,6})\s+(.+)|^\*\*([^*]{1,60})\*\*:?$|^([^:.]{1,60})[:：]$/;
const LABEL = /^\**([^:：*.]{1,40})\**[:：]\**\s+(?=\S)/;
const BULLET = /^(?:>\s*)?(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/;
const FIELDS_FOLLOW =
  /^(?:an? |each |every |the )?(.{1,30}?) (?:(?:has|have)(?: (?:these|the following) \w+)?|fields)$/i;
/** With a capital, these words open a sentence even where the line before has no full stop. */
const NEW_SENTENCE = /^(?:An?|The|It|We|If|When|Each|Every|No|Only|This|Users?) /;
const RULE = /^[-=*_|:\s]+$/;

function sectionOf(heading: string): Section | undefined {
  const name = heading
    .slice(0, 80)
    .toLowerCase()
    .replace(/\(.*\)|[*_:]|^[\d. ]+/g, '')
    .trim();
  return name.split(' ').length > 6 ? undefined : HEADINGS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** "Out of scope: refunds" says of itself what a heading would. */
export function labelOf(sentence: string): { name: string; section: Section; rest: string } | undefined {
  const [label = '', name = ''] = LABEL.exec(sentence) ?? [];
  const section = sectionOf(name);
  return section && { name, section, rest: sentence.slice(label.length) };
}

/** Reads plain text or Markdown. Each line's text is a stretch of the original, letter for letter. */
export function outline(text: string): Line[] {
  const lines: Line[] = [];
  let section: Section | undefined;
  let heading: string | undefined;
  /** Of the heading that opened the section. One without `#` marks has none, and ends with its list. */
  let depth = Infinity;
  let wasListed = false;

  for (const { start, end } of blocksOf(text)) {
    const block = text.slice(start, end).trim();
    const isListed = BULLET.test(block) || /^[|`]/.test(block);
    if (depth === Infinity && wasListed && !isListed) [section, heading] = [undefined, undefined];
    wasListed = isListed;

    const [, marks, ...names] = (isListed ? null : HEADING.exec(block)) ?? [];
    const level = marks?.length ?? Infinity;
    const name = names.find(Boolean);
    const standsApart =
      /^[\p{L} '’-]{1,32}$/u.test(block) &&
      /\n\s*\n$/.test(text.slice(Math.max(0, start - 4), start)) &&
      end < text.trimEnd().length;
    const owner = FIELDS_FOLLOW.exec(name ?? '')?.[1];
    const named = owner ? 'data' : sectionOf(name ?? (standsApart ? block : ''));
    if (named) {
      [section, heading, depth] = [named, owner ?? name?.replace(/:$/, '') ?? block, level];
    } else if (name) {
      if (level <= depth) [section, depth] = [undefined, level];
      heading = name;
      // A title says what is wanted, and so does a sentence that leads into a list.
      if (lines.length === 0 || (!marks && section !== 'data'))
        lines.push({ text: name, start, end, section, heading: undefined });
    } else if (block.startsWith('```')) {
      lines.push({
        text: block.replace(/^```.*|```$/g, '').trim(),
        start,
        end,
        section,
        heading,
        code: true,
      });
    } else {
      lines.push({ text: block.replace(BULLET, ''), start, end, section, heading });
    }
  }
  return lines.filter((line) => line.text !== '');
}

/** Lines, but a code block is one, and so is a sentence that was wrapped. */
function blocksOf(text: string): { start: number; end: number }[] {
  const spans: { start: number; end: number }[] = [];
  let isFenced = false;
  let isWrapped = false;
  for (const { 0: raw, index } of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = raw.trim();
    const previous = spans.at(-1);
    const end = index + raw.trimEnd().length;
    const goesOn: boolean =
      isWrapped &&
      /^[\p{L}\d`"(]/u.test(line) &&
      !NEW_SENTENCE.test(line) &&
      !BULLET.test(line) &&
      !LABEL.test(line);
    if (previous && (isFenced || goesOn)) previous.end = Math.max(previous.end, end);
    else if (line.startsWith('|') && RULE.test(line)) spans.pop();
    else if (line !== '' && !RULE.test(line)) spans.push({ start: index, end });
    if (line.startsWith('```')) isFenced = !isFenced;
    isWrapped = line.length >= 60 && !/^[#|]/.test(line) && !/[.!?:。]$/.test(line);
  }
  return spans;
}
