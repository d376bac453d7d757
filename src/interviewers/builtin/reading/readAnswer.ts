import { PROTOCOL_CONCERNS } from '../../../interview/ledger/concerns';
import { homeOf, type Statement } from '../../../interview/ledger/entry';
import type { Question } from '../../../interview/ledger/question';
import type { Answer } from '../../../interview/log/events';
import { capitalise, oneLine } from '../../../text/phrases';
import { withoutStop } from '../english';
import { CHECK_CONCERN, ownRunner } from '../questions/checkQuestion';
import { thingOf } from '../questions/wording';
import { readFields } from '../readFields';
import type { Situation } from '../situation';
import { backgroundLength } from './background';
import { clausesOf, sentencesOf, withSequels } from './clauses';
import { labelOf, type Line, outline } from './outline';
import { DATA_HOME, type Place, readClause } from './readClause';

const YES_OR_NO = /^\s*(?:yes|yeah|yep|no|nope|네|예|아니요|아뇨)[.!]?\s*$/i;
const CLOSED_QUESTION = /^(?:is|are|do|does|can|may|must|should|will) (?!.*, (?:or|and) )[^?]*\?$/i;

/** Sorts an answer or a brief into statements, in the user's own words. */
export function readAnswer(
  { text, question }: Pick<Answer, 'text' | 'question'>,
  situation: Situation,
): Statement[] {
  const kind = question.records;
  const whole = { kind, text: oneLine(text), quote: text.trim(), ...homeOf(kind, question) };
  if (question.concern === PROTOCOL_CONCERNS.wording) {
    // An agent sends the new wording as the Decision of a sorted answer. The other sections add to the scope.
    const [, goal = whole.quote, rest = ''] = /^Decision:[\s-]*(.+)([^]*)/.exec(text) ?? [];
    const concern = PROTOCOL_CONCERNS.missingScope;
    const others = rest.trim()
      ? readAnswer({ text: rest, question: { ...question, concern } }, situation)
      : [];
    return [
      { ...whole, text: oneLine(goal), quote: goal },
      ...others.map((other) => ({ ...other, concern })),
    ];
  }

  if (YES_OR_NO.test(text) && question.concern !== PROTOCOL_CONCERNS.idea)
    return [bareReply(whole, question)];

  const thing = /^Fields of (?:an? |the )?(.+)/.exec(question.topic)?.[1] ?? thingOf(situation) ?? 'item';
  const statements = groupsOf(outline(text), question).flatMap((group, index) => {
    const [first] = group;
    return group.length > 1 || (first.heading !== undefined && isField(first, question))
      ? readFieldList(group, text, thing)
      : readLine(first, text, {
          question,
          thing,
          revises: situation.mode === 'revision',
          opensText: index === 0,
        });
  });
  return statements.length > 0 ? withSharedCheck(statements, question, situation) : [whole];
}

/** A bare yes or no means something only beside its question, and nothing where that asks what or which. */
function bareReply(whole: Statement, { text }: Question): Statement {
  const kind = CLOSED_QUESTION.test(text) ? whole.kind : 'open-question';
  return { ...whole, kind, text: `${text} ${capitalise(whole.text)}` };
}

/** Asked how to check, "npm test passes, with a case for declines" is a criterion and also answers the question. */
function withSharedCheck(statements: Statement[], question: Question, situation: Situation): Statement[] {
  const first = statements.find(({ check }) => check);
  if (
    !question.concern.startsWith(CHECK_CONCERN) ||
    first?.kind !== 'criterion' ||
    first.check?.by !== 'command'
  )
    return statements;
  const text = `${question.topic}: ${first.check.command}`;
  return [...statements, { ...first, kind: 'decision', text, check: ownRunner(situation) ?? first.check }];
}

type Group = [Line, ...Line[]];

const asksFields = ({ concern }: Question) => /\.data(\.again)?$/.test(concern);

function isField({ section, text }: Line, question: Question): boolean {
  const isAmongFields = section ? section === 'data' : asksFields(question);
  return isAmongFields && text.length <= 200 && !/\b(?:has|have|must|never)\b/i.test(text);
}

/** The lines that list one thing's fields go together. Any other line stands alone. */
function groupsOf(lines: Line[], question: Question): Group[] {
  const groups: Group[] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && isField(line, question) && isField(group[0], question) && group[0].heading === line.heading)
      group.push(line);
    else groups.push([line]);
  }
  return groups;
}

function readFieldList(lines: Group, source: string, thing: string): Statement {
  const { heading, start } = lines[0];
  const owner = heading === undefined || labelOf(`${heading}: x`) ? thing : heading;
  const items = lines.map(({ text }) => withoutStop(cellsAsText(oneLine(text))));
  const fields = items.flatMap((item) => readFields(item, owner, true));
  return {
    kind: 'decision',
    text: `${heading ? `${heading}: ` : ''}${items.join('; ')}`,
    quote: source.slice(start, lines.at(-1)?.end).trim(),
    ...DATA_HOME,
    ...(fields.length > 0 && { fields }),
  };
}

/** `| amount | integer | in cents |` as "amount: integer, in cents". */
function cellsAsText(row: string): string {
  if (!row.startsWith('|')) return row;
  const [name = '', ...notes] = row
    .split('|')
    .map((cell) => cell.trim())
    .filter(Boolean);
  return notes.length > 0 ? `${name}: ${notes.join(', ')}` : name;
}

function readLine(
  line: Line,
  source: string,
  about: Pick<Place, 'question' | 'thing' | 'revises' | 'opensText'>,
): Statement[] {
  const { section, heading } = line;
  const place = {
    ...about,
    section,
    heading,
    opensLine: true,
    isBackground: false,
    asksFields: asksFields(about.question),
  };
  if (line.code) return readClause(line.text, source.slice(line.start, line.end).trim(), place);
  if (line.text.startsWith('|')) return readClause(cellsAsText(line.text), line.text, place);

  let label: ReturnType<typeof labelOf>;
  const isProof = (section ?? about.question.records) === 'criterion';
  const all = isProof ? withSequels(sentencesOf(line.text)) : sentencesOf(line.text);
  const isBrief = about.question.concern === PROTOCOL_CONCERNS.idea && (section ?? 'goal') === 'goal';
  const background = isBrief ? backgroundLength(all) : 0;
  return all.flatMap((sentence, sentenceNumber) => {
    const own = labelOf(sentence);
    // A label holds for the rest of its paragraph, unless it would turn all of that into non-goals.
    label = own ?? (label?.section === 'non-goal' ? undefined : label);
    const labelled = { ...place, ...(label && { section: label.section, heading: label.name }) };
    const body = own?.rest ?? sentence;
    // An item under a heading for criteria is one criterion, whatever it holds.
    const clauses = section === 'criterion' ? [body] : clausesOf(body);
    return clauses.flatMap((clause, index) =>
      readClause(clause, clauses.length > 1 ? clause : sentence, {
        ...labelled,
        asksFields: place.asksFields || labelled.section === 'data',
        opensLine: index + sentenceNumber === 0,
        opensText: about.opensText && index === 0 && sentenceNumber === background,
        isBackground: sentenceNumber < background,
      }),
    );
  });
}
