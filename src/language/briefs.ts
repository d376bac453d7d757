// What the wording of a brief says about its structure. Nothing here judges what a sentence means.

import * as english from './english/briefs';
import * as korean from './korean/briefs';
import type { Section } from './Section';

const LOCALES = [english, korean];
const LONGEST_NAME = 80;

const SECTIONS = LOCALES.flatMap(({ SECTION_NAMES }) =>
  Object.entries(SECTION_NAMES).map(([section, names]) => ({
    section: section as Section,
    pattern: new RegExp(`^(?:${names.replace(/\n */g, '')})$`, 'u'),
  })),
);

/** The section that a whole heading names, whatever its numbering, emoji or closing colon. */
export function sectionNamed(heading: string): Section | undefined {
  if (heading.length > LONGEST_NAME) return undefined;
  const name = heading
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\([^()]*\)/g, '')
    .replace(/^\P{L}+|[^\p{L}\d]+$/gu, '');
  const find = (part: string) => SECTIONS.find(({ pattern }) => pattern.test(part))?.section;
  // "Non-goals / Future work" names one section twice.
  const [first, ...others] = name.split(english.BETWEEN_NAMES).map(find);
  return find(name) ?? (others.every((other) => other === first) ? first : undefined);
}

/** The same for a heading that may also name one item: "Scenario: Five failures". */
export function sectionOfHeading(heading: string): Section | undefined {
  const [, scenario, requirement] = english.NAMED_ITEM.exec(heading) ?? [];
  return scenario ? 'criterion' : requirement ? 'requirement' : sectionNamed(heading);
}

/** "Out of scope: refunds" says of itself what a heading would. */
export function labelIn(text: string): { section: Section; rest: string } | undefined {
  const [label = '', name = '', dash] = /^([^:：.]{1,40}?)(?:: |： ?|( [-–—] ))(?=\S)/.exec(text) ?? [];
  const section = sectionNamed(name);
  // A dash has too many other uses to unbind a sentence by any weaker name.
  if (dash && section !== 'non-goal' && section !== 'criterion') return undefined;
  return section && section !== 'boilerplate' ? { section, rest: text.slice(label.length) } : undefined;
}

/** Any short label, known or not: "Runtime: a POSIX shell". */
export function startsWithLabel(text: string): boolean {
  return /^\p{L}[\p{L}\d /'-]{0,30}(?:: |：)/u.test(text);
}

/** Whether a line is a form's or a template's own text. One bracket in a real sentence is the author's. */
export function isBoilerplate(text: string): boolean {
  const placeholders = text.replace(/`[^`]*`/g, '').match(english.PLACEHOLDER) ?? [];
  return (
    english.FORM_TEXT.test(text) ||
    english.GREETING.test(text) ||
    placeholders.join('').length > 0.3 * text.length
  );
}

export function withoutTemplateWords(text: string): string {
  return english.TEMPLATE_WORDS.reduce((rest, [pattern, kept]) => rest.replace(pattern, kept), text);
}

export const withoutTitleLabel = (title: string) => title.replace(english.TITLE_LABEL, '');
export const isDocumentProperty = (line: string) => english.DOCUMENT_PROPERTY.test(line);
export const isMarkedUndecided = (text: string) => english.MARKED_UNDECIDED.test(text);
export const leansOnPrevious = (sentence: string) => english.LEANS_ON_PREVIOUS.test(sentence);
export const opensAlternatives = (opening: string) => english.OPENS_ALTERNATIVES.test(opening);
export const isOrder = (sentence: string) => english.ORDER.test(sentence);
export const isScopeColumn = (header: string) =>
  LOCALES.some(({ SCOPE_COLUMN }) => SCOPE_COLUMN.test(header));
export const saysNotWanted = (cell: string) => LOCALES.some(({ NOT_WANTED }) => NOT_WANTED.test(cell));
export const saysNothing = (text: string) => LOCALES.some(({ NOTHING }) => NOTHING.test(text));
export const demandsSomething = (text: string) => LOCALES.some(({ DEMANDS }) => DEMANDS.test(text));

/** Whether a text is plainly a whole sentence. In doubt it is not, and then gets its question's topic in front. */
export function isWholeSentence(text: string): boolean {
  const hasVerb = english.HAS_VERB.test(text.slice(0, 200)) || korean.HAS_VERB.test(text.slice(-8));
  return hasVerb && text.split(' ', 4).length === 4 && !leansOnPrevious(text);
}

/** How many of the lines, from `start` on, are the steps of one scenario: Given, When, Then. */
export function scenarioLength(lines: readonly string[], start: number): number {
  if (!english.FIRST_STEP.test(lines[start] ?? '')) return 0;
  const mostSteps = 30;
  const steps: string[] = [];
  for (const line of lines.slice(start + 1, start + mostSteps)) {
    const startsAnother =
      english.FIRST_STEP.test(line) && (steps.some(isResultStep) || !isGiven(lines[start]));
    if (startsAnother || !english.NEXT_STEP.test(line)) break;
    steps.push(line);
  }
  return steps.some(isResultStep) ? steps.length + 1 : 0;
}

const isResultStep = (line: string) => english.RESULT_STEP.test(line);
const isGiven = (line = '') => !english.NEXT_STEP.test(line);

const LAUNCHER =
  /^(?:\.{1,2}\/\S|(?:(?:ba|z)?sh|npm|npx|pnpm|yarn|bun|deno|node|python3?|pytest|uv|poetry|tox|go|cargo|make|just|mvn|gradle|dotnet|mix|swift|flutter|bundle|rake|rspec|composer|ctest|curl|docker|terraform|cd)(?: |$))/;

/** The command in a line that holds nothing else: `sh ready.sh`, or "run `npm test`". */
export function commandIn(line: string): string | undefined {
  const [, before = '', quoted, after = ''] = /^([^`]*)`([^`]+)`([^`]*)$/.exec(line) ?? [];
  if (quoted) return english.AROUND_COMMAND.test(`${before.trim()}${after}`) ? quoted.trim() : undefined;
  const bare = line.replace(/^\$ /, '');
  const isCommand = (bare !== line || LAUNCHER.test(bare)) && !english.PROSE_WORDS.test(bare);
  return isCommand && !/[^ -~]|`/.test(bare) ? bare.replace(/(?<=\w)\.$/, '') : undefined;
}
