import { PROTOCOL_CONCERNS } from '../../../interview/ledger/concerns';
import { homeOf, isRequirement, type Statement } from '../../../interview/ledger/entry';
import {
  commandIn,
  demandsSomething,
  isBoilerplate,
  isDocumentProperty,
  isMarkedUndecided,
  saysNothing,
  sectionOfHeading,
  withoutTemplateWords,
  withoutTitleLabel,
} from '../../../language/briefs';
import { isQuestion, saysDoesNotApply } from '../../../language/closedRules';
import { fieldsIn } from '../../../language/fields';
import { ideaIn } from '../../../language/ideaIn';
import type { Section } from '../../../language/Section';
import { type Asked, asAnswerTo } from './asAnswerTo';
import type { Block } from './Block';
import { outlineOf } from './outlineOf';
import type { Passage } from './Passage';
import { passagesOf } from './passagesOf';

const KINDS: Record<Section, Statement['kind']> = {
  goal: 'decision',
  requirement: 'decision',
  data: 'decision',
  constraint: 'constraint',
  verification: 'constraint',
  'non-goal': 'non-goal',
  criterion: 'criterion',
  context: 'fact',
  reason: 'reason',
  boilerplate: 'reason',
  assumption: 'assumption',
  'open-question': 'open-question',
};

/**
 * Files an answer or a brief word for word. A sentence has the kind that its heading or label gives,
 * or else the kind that the question asked for. What it seems to mean is never guessed.
 */
export async function readText(typed: string, question: Asked): Promise<Statement[]> {
  const isBrief = question.concern === PROTOCOL_CONCERNS.idea;
  const scope = { section: undefined, parent: '' };
  const blocks = await outlineOf(typed);
  const found = passagesOf(isBrief ? withoutTitle(blocks) : blocks, scope, typed)
    .map((passage) => ({ ...passage, text: withoutTemplateWords(passage.text) }))
    .filter(({ text, isCode }) => /[\p{L}\p{N}]/u.test(text) && (isCode === true || !isBoilerplate(text)));
  const passages = isBrief ? withBriefOpening(found, typed) : asAnswerTo(question, found);
  const statements = statementsOf(passages, question, typed);
  if (statements.length > 0) return withoutRepeats(statements);
  const text = isBrief ? ideaIn(typed).goal : [question.topic, typed.trim()].filter(Boolean).join(': ');
  return [{ kind: question.records, text, quote: typed.trim(), ...homeOf(question.records, question) }];
}

/** The heading of the whole document is the seed's title, and no parent of each line. */
function withoutTitle([first, ...rest]: Block[]): Block[] {
  if (first?.form !== 'heading' || sectionOfHeading(first.text)) return first ? [first, ...rest] : [];
  const title = { ...first, form: 'paragraph' as const, sentences: [first], children: [] };
  const isOnlyHeading = !rest.some(({ form }) => form === 'heading');
  // Among headings of one level, the first is a title only if no list hangs on it.
  const isTitle = isOnlyHeading || first.children[0]?.form !== 'item';
  return isTitle ? [title, ...first.children, ...rest] : [first, ...rest];
}

/** A title above a goal only repeats it, and "Status: In review" is about the document. */
function withBriefOpening(passages: Passage[], typed: string): Passage[] {
  const { title, goal } = ideaIn(typed);
  const [first, ...rest] = passages;
  if (!first) return [];
  const opening = { ...first, text: withoutTitleLabel(first.text) };
  const repeatsGoal = opening.text === title && !goal.startsWith(title) && !demandsSomething(title);
  const body = repeatsGoal ? rest : [opening, ...rest];
  const from = opening.text === title && !repeatsGoal ? 1 : 0;
  const end = body.findIndex(({ text, section }, at) => at >= from && (section ?? !isDocumentProperty(text)));
  return body.map((passage, at) => {
    if (at >= from && at < end) return { ...passage, section: 'reason' };
    // The request binds even as a question ("Could we export orders?"), or as the first line of a bug report.
    const isRequest =
      goal.startsWith(passage.text) &&
      !passage.isCode &&
      [undefined, 'context', 'reason'].includes(passage.section);
    return isRequest ? { ...passage, section: 'goal' } : passage;
  });
}

function statementOf(passage: Passage, question: Asked, typed: string): Statement {
  const { section, parent, text } = passage;
  const command = section === 'verification' ? commandIn(text) : undefined;
  const listsFields = section ? section === 'data' : question.concern.endsWith('.data');
  const fields = listsFields ? fieldsIn(text, section ? parent.split(': ').at(-1) : '') : [];
  const kind = command ? 'decision' : kindOf(passage, question);
  const above = section === 'verification' ? 'Verification' : parent;
  return {
    kind,
    text: above === '' ? text : `${above}${above.endsWith('?') ? '' : ':'} ${text}`,
    quote: typed.slice(passage.start, passage.end).trim(),
    ...homeOf(kind, command ? { dimension: 'success', track: 'verification' } : question),
    ...(command !== undefined && { check: { by: 'command', command } }),
    ...(fields.length > 0 && { fields }),
  };
}

function kindOf({ section, parent, text, isCode }: Passage, question: Asked): Statement['kind'] {
  const kind = section ? KINDS[section] : question.records;
  if (isCode === true || section === 'goal') return kind;
  const isEmptySection = (section !== undefined || kind === 'non-goal') && parent === '' && saysNothing(text);
  if (isEmptySection || saysDoesNotApply(text)) return 'reason';
  return isRequirement({ kind }) && (isQuestion(text) || isMarkedUndecided(text)) ? 'open-question' : kind;
}

/** A command on a criterion's own line, or indented under it, checks that criterion. Any other checks them all. */
function statementsOf(passages: Passage[], question: Asked, typed: string): Statement[] {
  const statements: Statement[] = [];
  for (const [at, passage] of passages.entries()) {
    const statement = statementOf(passage, question, typed);
    const last = statements.at(-1);
    const gap = typed.slice(passages[at - 1]?.end, passage.start).split('\n');
    const belongsToLast = last?.kind === 'criterion' && (gap.length === 1 || /^[ \t]/.test(gap.at(-1) ?? ''));
    if (statement.check && belongsToLast && !last.check) last.check = statement.check;
    else statements.push(statement);
  }
  return statements;
}

/** Templates repeat a statement as a story, a scenario and a requirement. */
function withoutRepeats(statements: Statement[]): Statement[] {
  const gistOf = ({ text }: Statement) =>
    text
      .toLowerCase()
      .replace(/,? then |[,.]? |\.$/g, ' ')
      .trim();
  const criteria = new Set(statements.filter(({ kind }) => kind === 'criterion').map(gistOf));
  const seen = new Set<string>();
  return statements.filter((statement) => {
    const key = `${statement.kind} ${gistOf(statement)}`;
    const isRepeat = seen.has(key) || (statement.kind === 'decision' && criteria.has(gistOf(statement)));
    seen.add(key);
    return !isRepeat;
  });
}
