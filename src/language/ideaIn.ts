import { hideMarkup, visibleText } from '../text/markup';
import { sentences, shorten } from '../text/phrases';
import { continuesLine } from './wrappedLines';
import {
  isBoilerplate,
  isDocumentProperty,
  labelIn,
  sectionNamed,
  sectionOfHeading,
  withoutTemplateWords,
  withoutTitleLabel,
} from './briefs';
import { REQUEST } from './english/briefs';
import type { Section } from './Section';

export interface Idea {
  /** A few words for a list or a tab. */
  title: string;
  /** What the text asks for, in its own words. */
  goal: string;
}

/** A brief says what it is about near its start. */
const OPENING_LENGTH = 12_000;
const LONGEST_TITLE = 80;
const LONGEST_GOAL = 400;

const FENCED_CODE = /^ {0,3}(```|~~~)(?!gherkin|feature)[^]*?(?:^ {0,3}\1|$(?![^]))/gm;
const HEADING = /^(?:#{1,6}|h[1-6]\.)\s+/;
const BULLET = /^(?:[-*+•◦▪·]|\d{1,3}[.)])\s+/;

interface Paragraph {
  text: string;
  section: Section | 'other' | undefined;
  isListed: boolean;
}

/** The title and the goal of an idea or a brief, without markup or a form's own text. It loads no parser. */
export function ideaIn(text: string): Idea {
  const { heading, paragraphs } = outlineOf(text.slice(0, OPENING_LENGTH));
  const prose = paragraphs.filter(({ isListed }) => !isListed);
  const labelled = prose.find(({ section }) => section === 'goal');
  const opening = prose.find(({ section }) => section === undefined);
  // In plain text, a short first line with no full stop is the title of what follows.
  const isTitleLine = ({ text: line }: Paragraph) => line.length <= LONGEST_TITLE && !/[.!?。]$/.test(line);
  const hasTitleLine = opening !== undefined && opening === paragraphs[0] && labelled && isTitleLine(opening);
  const title = heading ?? (hasTitleLine ? opening.text : undefined);
  const stated =
    title === undefined && opening === paragraphs[0] ? (opening ?? labelled) : (labelled ?? opening);
  const fallback = paragraphs.find(({ section }) => section !== 'non-goal') ?? paragraphs[0];
  const goal = requestIn(stated?.text ?? title ?? fallback?.text ?? visibleText(text.slice(0, 1000)));
  const name = title ?? goal;
  return { title: shorten(name.replace(/[.:。]$/, ''), LONGEST_TITLE), goal };
}

function outlineOf(text: string): { heading: string | undefined; paragraphs: Paragraph[] } {
  const paragraphs: Paragraph[] = [];
  let heading: string | undefined;
  let section: Paragraph['section'];
  let previous = '';
  for (const raw of hideMarkup(text)
    .replace(FENCED_CODE, '')
    .split(/\r\n?|\n/)) {
    const line = visibleText(raw).replace(/^> (?!\d)/, '');
    const words = withoutTemplateWords(line.replace(HEADING, '').replace(BULLET, ''));
    const last = paragraphs.at(-1);
    const isWrapped = words === line && !sectionNamed(line) && continuesLine(previous, line);
    const isFirst = heading === undefined && last === undefined && section === undefined;
    const named = /^[-*+•]/.test(line)
      ? undefined
      : (HEADING.test(line) ? sectionOfHeading : sectionNamed)(words);
    previous = '';
    if (!/[\p{L}\p{N}]/u.test(words) || /^(?:\||```|@\S+$)/.test(line)) continue;
    if (isWrapped && last) last.text += ` ${line}`;
    else if (isBoilerplate(words) || (isDocumentProperty(words) && !last)) continue;
    else if (named) section = named;
    else if (isFirst && (HEADING.test(line) || withoutTitleLabel(words) !== words))
      heading = withoutTitleLabel(words);
    else if (HEADING.test(line)) section = 'other';
    else if (/^\s*Scenario\b.{0,10}:/.test(line)) section = 'criterion';
    else if (section !== 'boilerplate') {
      const label = labelIn(words);
      const isListed = BULLET.test(line) || (heading !== undefined && words.endsWith(':'));
      paragraphs.push({ text: label?.rest ?? words, section: label?.section ?? section, isListed });
    }
    if (!named && !HEADING.test(line) && paragraphs.length > 0) previous = line;
  }
  return { heading, paragraphs };
}

/** The sentence that makes the request, or else the first. The others bind all the same, as requirements. */
function requestIn(paragraph: string): string {
  const all = sentences(paragraph);
  const request = all.slice(0, 4).find((sentence) => REQUEST.test(sentence)) ?? all[0] ?? '';
  return shorten(request.replace(/:$/, ''), LONGEST_GOAL);
}
