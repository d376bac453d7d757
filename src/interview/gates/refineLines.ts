import { shareWithin, topicWords } from '../../language/words';
import type { Prompt } from '../../session/prompt';
import type { LineEdit } from '../../session/reply';
import { typedText } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { overruledElsewhere } from '../ledger/changeOfMind';
import { type Entry, homeOf, isRequirement, Statement } from '../ledger/entry';
import type { Answer, Reading } from '../log/events';
import type { Interview } from '../log/state';

type Kind = Statement['kind'];

const TITLES: [Kind, string][] = [
  ['decision', 'Decision'],
  ['criterion', 'Done when'],
  ['constraint', 'Constraints'],
  ['non-goal', 'Out of scope'],
  ['reason', 'Reasoning'],
  ['fact', 'Codebase context'],
  ['assumption', 'Assumed'],
  ['open-question', 'Still open'],
];
/** In the five sections of plain text, these stand under Decision, with a mark. */
const MARKS: Partial<Record<Kind, string>> = {
  criterion: 'Criterion: ',
  assumption: 'Assumption: ',
  'open-question': 'Still open: ',
};
const MOST_REPLACEABLE = 30;

const lineId = (index: number) => `L${index + 1}`;
const brief = ({ id, text }: Entry) => ({ id, text });
const replacedBy = ({ ledger }: Interview, { replaces = [] }: Statement) =>
  replaces.length === 0 ? [] : ledger.filter(({ id }) => replaces.includes(id));

/** The earlier lines that an answer might overrule, with the share of their words that it has. Likeliest first. */
export function replaceableBy({ ledger }: Interview, answer: Answer): { entry: Entry; share: number }[] {
  const said = topicWords(answer.text);
  return ledger
    .filter(
      (entry) => (isRequirement(entry) || entry.kind === 'assumption') && !answer.replaces.includes(entry.id),
    )
    .map((entry) => ({ entry, share: shareWithin(topicWords(entry.text), said) }))
    .reverse()
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_REPLACEABLE);
}

export function linesOfReading(
  state: Interview,
  answer: Answer,
  reading: Reading,
): NonNullable<Prompt['reading']> {
  return {
    sections: TITLES.map(([kind, title]) => ({
      id: kind,
      title,
      binds: isRequirement({ kind }),
      open: true,
    })),
    lines: reading.statements.map((statement, index) => {
      const replaces = replacedBy(state, statement).map(brief);
      return {
        id: lineId(index),
        section: statement.kind,
        text: statement.text,
        ...(replaces.length > 0 && { replaces }),
      };
    }),
    leftOut: reading.leftOut,
    replaceable: replaceableBy(state, answer).map(({ entry }) => brief(entry)),
  };
}

export function sectionsOfReading(
  state: Interview,
  { statements, leftOut }: Reading,
): NonNullable<Prompt['sections']> {
  const section = (title: string, ...kinds: Kind[]) => ({
    title,
    items: kinds
      .flatMap((wanted) => statements.filter(({ kind }) => kind === wanted))
      .map(({ kind, text }) => (MARKS[kind] ?? '') + text),
  });
  const replaced = [...new Set(statements.flatMap((statement) => replacedBy(state, statement)))].map(
    ({ text }) => text,
  );
  return [
    section('Decision', 'decision', 'criterion', 'assumption', 'open-question'),
    section('Reasoning', 'reason'),
    section('Constraints', 'constraint'),
    section('Out of scope', 'non-goal'),
    section('Codebase context', 'fact'),
    ...(replaced.length > 0 ? [{ title: 'Replaces', items: replaced }] : []),
    ...(leftOut.length > 0 ? [{ title: 'Left out of the ledger', items: leftOut }] : []),
  ];
}

export function withLineEdits(
  state: Interview,
  { question }: Answer,
  reading: Reading,
  edits: LineEdit[],
): Reading | Problem {
  if (edits.length === 0) return reading;
  const unknown = edits
    .flatMap(({ replaces = [] }) => replaces)
    .find((id) => state.ledger.every((entry) => entry.id !== id));
  if (unknown !== undefined)
    return new Problem(
      'bad-edit',
      `There is no earlier line ${unknown} to replace. Use an id that the prompt offers.`,
    );
  const additions = [...reading.additions];
  const struck = [...(reading.struck ?? [])];
  const statements = reading.statements.flatMap((statement, index): Statement[] => {
    const edit = edits
      .filter(({ id }) => id === lineId(index))
      .reduce((all, one) => ({ ...all, ...one }), { id: '' });
    const typed = typedText(edit.text) ?? statement.text;
    if (edit.remove || typed !== statement.text) struck.push(statement.quote);
    if (edit.remove) return [];
    const replaces = edit.replaces ?? statement.replaces;
    // Such a line is not about the question that happened to be open, so it takes neither its label nor its kind.
    const overruled = overruledElsewhere(state, question, { ...statement, replaces: edit.replaces });
    const text = overruled && typed === `${question.topic}: ${statement.quote}` ? statement.quote : typed;
    const movedTo = Statement.shape.kind.safeParse(edit.section).data;
    const inPlaceOf =
      overruled && isRequirement(overruled) && overruled.kind !== 'non-goal' ? overruled : undefined;
    const kind = movedTo ?? inPlaceOf?.kind ?? statement.kind;
    // Fields and a command were read from the old words.
    const worded = text === statement.text ? statement : { ...homeOf(kind, statement), text, quote: text };
    if (typed !== statement.text) additions.push(text);
    const home =
      kind === statement.kind
        ? {}
        : {
            ...homeOf(
              kind,
              question.records === 'decision' ? question : { dimension: 'goal', track: 'scope' },
            ),
            delegated: undefined,
          };
    return [{ ...worded, kind, ...home, ...(replaces && { replaces }) }];
  });
  // Words that another line still rests on stay in the answer.
  return {
    ...reading,
    statements,
    additions,
    struck: struck.filter((part) => statements.every(({ quote }) => quote !== part)),
  };
}
