import { PROTOCOL_CONCERNS } from '../../../interview/concerns';
import type { Answer } from '../../../interview/events';
import type { Statement } from '../../../interview/ledger';
import type { Question } from '../../../interview/question';
import { capitalise, oneLine } from '../../../text/phrases';
import { CHECK_CONCERN } from '../questions/checkQuestion';
import { thingOf } from '../questions/wording';
import { readFields } from '../readFields';
import type { Situation } from '../situation';
import { classify, excludedBy, isSentence } from './classify';
import { clausesOf } from './clauses';
import { outline, type Line } from './outline';
import { isOnlyCheck, readCheck } from './readCheck';

type Kind = Statement['kind'];

const HOMES: Partial<Record<Kind, Pick<Statement, 'dimension' | 'track'>>> = {
  criterion: { dimension: 'success', track: 'verification' },
  constraint: { dimension: 'constraint', track: 'constraints' },
  'non-goal': { dimension: 'constraint', track: 'scope' },
  fact: { dimension: 'context', track: 'scope' },
};

const OPENING = /^(?:and|but|also|plus),? /i;
/** Questions that invite anything, so that their kind says nothing of the answer. */
const OPEN_ENDED: string[] = [PROTOCOL_CONCERNS.idea, PROTOCOL_CONCERNS.missingScope];

/** Sorts an answer or a brief into statements, in the user's own words. */
export function readAnswer({ text, question }: Answer, situation: Situation): Statement[] {
  const whole: Statement = {
    kind: question.records,
    text: oneLine(text),
    quote: text.trim(),
    ...homeOf(question.records, question),
  };
  if (question.concern === PROTOCOL_CONCERNS.wording) return [{ ...whole, concern: question.concern }];

  const thing = /^Fields of (?:an? |the )?(.+)/.exec(question.topic)?.[1];
  const statements = outline(text).flatMap((line, lineNumber) => {
    const asksFields = line.section === 'data' || /\.data(\.again)?$/.test(question.concern);
    const owner =
      line.section === 'data' && line.title ? line.title : (thing ?? thingOf(situation) ?? 'item');
    const fieldsOf = (clause: string) => readFields(clause.replace(/^\| *| *\|$/g, ''), owner, asksFields);
    const clauses = line.code
      ? [line.text]
      : clausesOf(
          line.text,
          (sentence) =>
            line.section === 'criterion' ||
            line.section === 'non-goal' ||
            (asksFields && fieldsOf(sentence).length > 0),
        );
    return clauses.map((clause, index) => {
      const statement = readClause(clause, line, question, {
        opensLine: index === 0,
        opensText: index + lineNumber === 0,
      });
      const fields = statement.kind === 'non-goal' || statement.kind === 'reason' ? [] : fieldsOf(clause);
      if (fields.length === 0) return statement;
      // A list of fields shapes the goal, whatever question it came in answer to.
      const isShape = statement.kind === 'decision' && statement.check === undefined;
      return { ...statement, fields, ...(isShape && ({ dimension: 'goal', track: 'outputs' } as const)) };
    });
  });
  return statements.length > 0 ? statements : [whole];
}

function readClause(
  quote: string,
  line: Line,
  question: Question,
  { opensLine, opensText }: { opensLine: boolean; opensText: boolean },
): Statement {
  const clause = oneLine(quote).replace(OPENING, '');
  const isOpenEnded = OPEN_ENDED.includes(question.concern);
  const asksCheck = line.section === 'check' || question.concern.startsWith(CHECK_CONCERN);
  const prior = asksCheck ? 'criterion' : priorOf(line, isOpenEnded ? undefined : question.records);
  const check = readCheck(clause, asksCheck);
  const concern = question.concern;

  if (check && (isOnlyCheck(clause, check) || (check.by !== 'command' && asksCheck))) {
    const text =
      isSentence(clause) || check.by === 'person' || isOpenEnded ? clause : `${question.topic}: ${clause}`;
    return { kind: 'decision', text, quote, dimension: 'success', track: 'verification', concern, check };
  }
  const isIdeaItself =
    opensText && question.concern === PROTOCOL_CONCERNS.idea && (line.section ?? 'goal') === 'goal';
  const isDirect = line.section ? line.section !== 'goal' : opensLine && !isOpenEnded;
  let kind = isIdeaItself ? 'decision' : classify(clause, prior, isDirect);
  if (line.section === 'non-goal' && kind === 'constraint' && !/\b(?:must|never)\b/i.test(clause))
    kind = 'non-goal';
  if (check?.by === 'command' && !isIdeaItself && kind !== 'fact' && kind !== 'non-goal') kind = 'criterion';

  const isAnswer = kind === question.records && !line.section && !isOpenEnded;
  const needsTopic = isAnswer && (!isSentence(clause) || /^(?:yes|no|ok|both|neither)[,.]/i.test(clause));
  const text =
    kind === 'non-goal'
      ? (excludedBy(clause, true) ?? clause)
      : needsTopic
        ? `${question.topic}: ${clause}`
        : clause;
  return {
    kind,
    text: opensLine || kind === 'reason' ? text : capitalise(text),
    quote,
    ...homeOf(kind, isAnswer ? question : undefined),
    concern,
    ...(check && kind !== 'fact' && kind !== 'non-goal' && { check }),
  };
}

function priorOf({ section }: Line, asked: Kind | undefined): Kind | undefined {
  if (section === undefined) return asked;
  return section === 'goal' || section === 'data' || section === 'check' ? 'decision' : section;
}

function homeOf(kind: Kind, question: Question | undefined): Pick<Statement, 'dimension' | 'track'> {
  return HOMES[kind] ?? { dimension: question?.dimension ?? 'goal', track: question?.track ?? 'scope' };
}
