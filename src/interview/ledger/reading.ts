import { isNegative, quotesOf, restsOn } from '../../language/grounding';
import { shareWithin, topicWords } from '../../language/words';
import { sentences } from '../../text/phrases';
import type { Answer, Reading } from '../log/events';
import { homeOf, type Statement } from './entry';

const SHORT = { words: 5, characters: 40 };
const CARRIES_MORE =
  /[,;:\n]|[.!?]\s|\b(because|since|so|for|must|should|only|not|never|except|without|but|unless)\b|n['’]t\b|\bno \w/i;

/** Short plain answers skip the Refine gate. Anything with a reason, a limit or a list does not. */
export function needsRefine(text: string): boolean {
  return text.length > SHORT.characters || text.split(/\s+/).length > SHORT.words || CARRIES_MORE.test(text);
}

/** Gives a test of whether a statement rests on the answer. It may borrow the words of the question. */
function groundedIn({ text, question }: Answer, idea: string): (statement: Statement) => boolean {
  const isQuote = quotesOf(text);
  const userWords = topicWords([text, question.text, question.topic, idea.slice(0, 400)].join('\n'));
  return (statement) => {
    if (!isQuote(statement.quote)) return false;
    if (statement.text.includes(statement.quote) && topicWords(statement.text).size === 0) return true;
    const dropsNegation =
      statement.kind !== 'non-goal' && isNegative(statement.quote) && !isNegative(statement.text);
    const addsNegation =
      isNegative(statement.text) && !isNegative(`${text} ${question.text} ${question.topic}`);
    return !dropsNegation && !addsNegation && restsOn(statement.text, userWords);
  };
}

export function isGrounded(statements: readonly Statement[], answer: Answer, idea: string): boolean {
  return statements.length > 0 && statements.every(groundedIn(answer, idea));
}

/** Keeps of an interviewer's statements only what the user said, and finds what they leave out. */
export function readingOf(proposed: readonly Statement[], answer: Answer, idea: string): Reading {
  const isQuote = quotesOf(answer.text);
  const grounded = groundedIn(answer, idea);
  const answerWords = topicWords(answer.text);
  const statements = proposed
    .filter(({ quote }) => isQuote(quote))
    .map((statement) => (grounded(statement) ? statement : { ...statement, text: statement.quote }))
    .map((statement) => withOwnDetails(statement, answer.text, answerWords));
  const decides =
    answer.picked.length > 0 ? statements.length > 0 : statements.some(({ kind }) => kind !== 'reason');
  const kept = decides ? statements : [wholeAnswer(answer)];
  return { statements: [...answer.picked, ...kept], leftOut: leftOutOf(answer.text, kept), additions: [] };
}

/** A command or a field that the user did not name is dropped, and so is any citation. */
function withOwnDetails(statement: Statement, text: string, answerWords: ReadonlySet<string>): Statement {
  const { kind, quote, concern, check } = statement;
  const fields = statement.fields?.filter(({ name }) => isNamedIn(name, answerWords)) ?? [];
  const checkIsTheirs = check && (check.by !== 'command' || text.includes(check.command));
  return {
    kind,
    text: statement.text,
    quote,
    ...homeOf(kind, statement),
    ...(concern !== undefined && { concern }),
    ...(fields.length > 0 && { fields }),
    ...(checkIsTheirs && { check }),
  };
}

/** Whether the user's words hold a field's own name: `dueDate` of `loan.dueDate`. */
export function isNamedIn(fieldName: string, userWords: ReadonlySet<string>): boolean {
  const own = fieldName.split('.').at(-1) ?? '';
  const spaced = topicWords(own.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  if (spaced.size === 0) return own !== '';
  if (shareWithin(spaced, userWords) >= 0.5 || shareWithin(topicWords(own), userWords) >= 0.5) return true;
  // Some languages attach particles to the word.
  return (
    /[^\p{ASCII}]/u.test(own) &&
    [...spaced].every((part) => [...userWords].some((word) => word.startsWith(part)))
  );
}

function wholeAnswer({ text, question }: Answer): Statement {
  return { kind: question.records, text, quote: text, ...homeOf(question.records, question) };
}

const HEADING = /^#{1,6}\s|^.{0,40}:\W{0,2}$|^\*\*[^*]{1,40}\*\*$/;

function leftOutOf(text: string, statements: readonly Statement[]): string[] {
  const carried = topicWords(statements.map(({ quote }) => quote).join('\n'));
  // In plain text, a heading is a word or two after a blank line, with more below it.
  const bareHeadings = new Set(text.match(/(?<=^|\n\r?\n)\p{Lu}\p{L}{1,20}( \p{L}{1,20}){0,2}(?=\r?\n)/gu));
  return sentences(text)
    .filter((sentence) => !HEADING.test(sentence) && !bareHeadings.has(sentence))
    .flatMap((sentence) => sentence.replace(/^(\d+[.)]|[^:]{1,24}:)\s/, '').split(/[;,]\s/))
    .filter((part) => {
      const said = topicWords(part);
      return said.size > 0 && shareWithin(said, carried) < 0.6;
    });
}
