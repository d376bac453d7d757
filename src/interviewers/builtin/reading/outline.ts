export type Section =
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

/** A paragraph, list item, table row or code block, with the heading that it stands under. */
export interface Line {
  /** Without its bullet, heading marks or label. */
  text: string;
  section: Section | undefined;
  /** The nearest heading or label that names no section, such as the thing whose fields follow. */
  title: string | undefined;
  code?: true;
}

/** What a heading or a label says of the text under it. The first row that matches wins. */
const HEADINGS: [Section, RegExp][] = [
  [
    'non-goal',
    /^(?:non.?goals?|out.of.scope|not in scope|not included|exclu\w+|won'?t (?:do|have|build)|not (?:now|doing)|future work|later|what we (?:are not|won't) \w+)\b|범위 ?(?:밖|외)|제외|비목표/,
  ],
  ['open-question', /^(?:open (?:questions?|issues|points)|questions|unknowns|undecided)$|미정/],
  ['assumption', /^assumptions?$|^가정$/],
  [
    'criterion',
    /^(?:acceptance\b|success\b|criteri|definition of done|done (?:when|means)|measurable outcomes|(?:user )?scenarios?\b|edge cases|expected\b|errors?(?: handling| cases)?$|failures?\b)|(?:완료|성공|인수|수용|검수) ?(?:기준|조건)/,
  ],
  [
    'check',
    /^(?:verification|verify|testing|tests?|test plan|how to (?:test|verify|check)|checks?)$|^검증|^테스트/,
  ],
  [
    'constraint',
    /^(?:(?:technical |other |hard )?constraints?|non.?functional|limits|limitations|rules|security|performance|privacy|compliance|compatibility|technical requirements|(?:tech )?stack|rollout)\b|제약|제한/,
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
    /^(?:goals?|objectives?|purpose|summary|overview|introduction|description|(?:in )?scope|(?:functional |added )?requirements(?: document)?|features|users?|audience|user stor(?:y|ies)|what(?: changes)?|behaviou?r|decisions?|proposal|solution)$|^목표|^개요|^범위|^기능|^요구/,
  ],
];

const HEADING = /^(#{1,6})\s+(.+)|^\*\*([^*]{1,60})\*\*:?$|^([^:.]{1,60})[:：]$/;
const LABEL = /^\**([^:：*.]{1,40})\**[:：]\**\s+(?=\S)/;
const BULLET = /^(?:>\s*)?(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/;
const RULE = /^[-=*_|:\s]+$/;

function sectionOf(heading: string): Section | undefined {
  const name = heading
    .slice(0, 80)
    .toLowerCase()
    .replace(/\(.*\)|[*_:]|^[\d. ]+/g, '')
    .trim();
  return name.split(' ').length > 5 ? undefined : HEADINGS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Reads plain text or Markdown. Each line's text is a stretch of the original, letter for letter. */
export function outline(text: string): Line[] {
  const lines: Line[] = [];
  let section: Section | undefined;
  let title: string | undefined;
  /** Of the heading that opened the section. One that is only a label has none. */
  let depth = Infinity;

  for (const block of blocksOf(text)) {
    if (block.startsWith('```')) {
      const code = block.replace(/^```.*|```$/g, '').trim();
      if (code) lines.push({ text: code, section, title, code: true });
      continue;
    }
    const [, marks, ...names] = HEADING.exec(block) ?? [];
    const heading = BULLET.test(block) ? undefined : names.find(Boolean);
    const level = marks?.length ?? Infinity;
    const named = sectionOf(
      heading ??
        (lines.length > 0 && /^[\p{L} -]{1,24}$/u.test(block) && text.includes(`\n\n${block}\n`)
          ? block
          : ''),
    );
    if (named) {
      [section, title, depth] = [named, undefined, level];
    } else if (heading) {
      if (level <= depth) section = undefined;
      title = heading;
      if (lines.length === 0 || !marks) lines.push({ text: heading, section, title: undefined });
    } else {
      const item = block.replace(BULLET, '');
      const label = LABEL.exec(item);
      const labelled = section === 'data' ? undefined : sectionOf(label?.[1] ?? '');
      if (item)
        lines.push({
          text: labelled ? item.slice(label?.[0].length) : item,
          section: labelled ?? section,
          title,
        });
    }
  }
  return lines;
}

/** Lines, but a code block is one, and so is a sentence that was wrapped. */
function blocksOf(text: string): string[] {
  const spans: { start: number; end: number }[] = [];
  let isFenced = false;
  let isWrapped = false;
  for (const { 0: raw, index } of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = raw.trim();
    const previous = spans.at(-1);
    const end = index + raw.trimEnd().length;
    const goesOn: boolean =
      isWrapped && /^[\p{L}\d`"(]/u.test(line) && !BULLET.test(line) && !LABEL.test(line);
    if (previous && (isFenced || goesOn)) previous.end = Math.max(previous.end, end);
    else if (line.startsWith('|') && RULE.test(line)) spans.pop();
    else if (line !== '' && !RULE.test(line)) spans.push({ start: index, end });
    if (line.startsWith('```')) isFenced = !isFenced;
    isWrapped = line.length >= 60 && !/^[#|]/.test(line) && !/[.!?:。]$/.test(line);
  }
  return spans.map(({ start, end }) => text.slice(start, end).trim());
}
