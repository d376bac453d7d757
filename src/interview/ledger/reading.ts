import { isQuestion } from '../../language/closedRules';
import { isNegative, quotesOf, restsOn } from '../../language/grounding';
import { isPlainAnswer } from '../../language/plainAnswer';
import { isShrug } from '../../language/substance';
import { shareWithin, topicWords } from '../../language/words';
import { BUILDER_PREFIX } from '../../seed/trace';
import { capitalise, sentences } from '../../text/phrases';
import type { Answer, Reading } from '../log/events';
import type { Interview } from '../log/state';
import { homeOf, type Statement } from './entry';

/** Naming a point takes more new words than restating one. */
const LEAST_NAMED_SHARE = 0.5;

/** Gives a test of whether a statement rests on the answer. It may borrow the words of the question and its options. */
function groundedIn({ text, question }: Answer, state: Interview): (statement: Statement) => boolean {
  const asked = [question.text, question.topic, ...question.options.map(({ label }) => label)].join('\n');
  const userWords = topicWords([text, asked, state.header.idea.slice(0, 400)].join('\n'));
  // "Make that 20" can be put into a sentence only with the words of the line that it replaces.
  const wordsFor = ({ replaces = [] }: Statement) =>
    new Set([
      ...userWords,
      ...state.ledger.flatMap((entry) => (replaces.includes(entry.id) ? [...topicWords(entry.text)] : [])),
    ]);
  return (statement) => {
    if (statement.text.includes(statement.quote) && topicWords(statement.text).size === 0) return true;
    const dropsNegation =
      statement.kind !== 'non-goal' && isNegative(statement.quote) && !isNegative(statement.text);
    const addsNegation = isNegative(statement.text) && !isNegative(`${text} ${asked}`);
    return !dropsNegation && !addsNegation && restsOn(statement.text, wordsFor(statement));
  };
}

/**
 * Keeps of a model's statements only what the user said. One whose wording strays gets the user's own.
 * `changedPicks` are options that the answer corrects: what still holds of them is the user's word too.
 */
export function checkedStatements(
  proposed: readonly Statement[],
  answer: Answer,
  state: Interview,
  changedPicks: readonly string[] = [],
): Statement[] {
  const isQuote = quotesOf([answer.text, ...changedPicks].join('\n'));
  const grounded = groundedIn(answer, state);
  const answerWords = topicWords(answer.text);
  const canBeReplaced = new Set(
    state.ledger.filter(({ id }) => !answer.replaces.includes(id)).map(({ id }) => id),
  );
  return proposed
    .filter(({ quote, delegated }) => isQuote(quote) && !isQuestion(quote) && (delegated ?? !isShrug(quote)))
    .flatMap((statement) => {
      if (statement.delegated) return leftToBuilder(statement, answer);
      const replaces = statement.replaces?.filter((id) => canBeReplaced.has(id)) ?? [];
      const text = grounded(statement) ? statement.text : statement.quote;
      return {
        ...withOwnDetails({ ...statement, text }, answer.text, answerWords),
        ...(replaces.length > 0 && { replaces }),
      };
    });
}

/** "The rest is your call" names nothing, so it is kept only if the question or the answer says what the rest is. */
function leftToBuilder(statement: Statement, { text, question }: Answer): Statement[] {
  const said = [text, question.text, ...question.options.map(({ label }) => label)].join('\n');
  return statement.text !== '' && restsOn(statement.text, said, LEAST_NAMED_SHARE)
    ? [{ ...statement, text: BUILDER_PREFIX + capitalise(statement.text) }]
    : [];
}

/** An answer as Refine shows it. `alsoCarried` are parts of it that were taken up in another way. */
export function readingOf(
  statements: readonly Statement[],
  answer: Answer,
  alsoCarried: string[] = [],
): Reading {
  const decides = answer.picked.length > 0 || statements.some(({ kind }) => kind !== 'reason');
  const kept = decides ? statements : [wholeAnswer(answer)];
  const carried = [...kept, ...answer.picked].map(({ quote }) => quote);
  return {
    statements: [...answer.picked, ...kept],
    leftOut: leftOutOf(answer.text, [...carried, ...alsoCarried]),
    additions: [],
  };
}

/** Whether Refine could only echo the answer: it is one plain sentence, filed as its question asked. */
export function isEchoOf(answer: Answer, { statements, leftOut }: Reading): boolean {
  const typed = statements.filter(({ picked }) => !picked);
  if (typed.length === 0) return leftOut.length === 0;
  const isAsAsked = ({ kind, replaces }: Statement) =>
    !replaces && [answer.question.records, 'decision', 'criterion'].includes(kind);
  return typed.length === 1 && typed.every(isAsAsked) && leftOut.length === 0 && isPlainAnswer(answer.text);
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
function isNamedIn(fieldName: string, userWords: ReadonlySet<string>): boolean {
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

function leftOutOf(text: string, quotes: readonly string[]): string[] {
  const carried = topicWords(quotes.join('\n'));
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
