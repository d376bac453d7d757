import { BUILDER_PREFIX } from '../../seed/trace';
import { oneLine } from '../../text/phrases';
import type { Generation, Lineage } from '../lineage/lineage';
import { type Change, type Edit, fieldText } from './change';
import { isVetoed, nameKey, vetoesOf } from './vetoes';
import { answerText, type Exchange, isOpenEnded } from './wonder';

/** What Reflect proposes. */
export interface Reflected {
  changes: Change[];
  /** The ids of the questions whose answers state nothing that the seed lacks. */
  needNoChange: string[];
}

/** The changes to put to the user: those that may be made, and one for each answer that would be lost. */
export function admitChanges(
  { changes: proposed, needNoChange }: Reflected,
  exchanges: readonly Exchange[],
  lineage: Lineage,
): Change[] {
  const vetoes = vetoesOf(lineage);
  const standing = exchanges.filter(({ answer }) => answer?.status !== 'dismissed');
  const challenged = new Set(standing.flatMap(({ question }) => question.challenges));
  const passing = lineage.last.results.filter(({ status }) => status === 'passed');

  const isAllowed = ({ edit, basis, question: id }: Change) => {
    const exchange = standing.find(({ question }) => question.id === id);
    if (id !== undefined && !exchange) return false;
    if (edit.op === 'revise-constraint') return false;
    if (edit.op === 'add-constraint' && exchange?.answer?.status !== 'answered') return false;
    const isProtected =
      edit.op === 'revise-criterion' &&
      !challenged.has(edit.criterion) &&
      passing.some(({ description }) => description === edit.criterion);
    // The user may overrule their own veto, by asking for the very thing.
    const isAskedFor = basis === 'answer' && exchange?.question.rule !== undefined;
    return !isProtected && (isAskedFor || !isVetoed(edit, vetoes));
  };

  const byTarget = new Map<string, Change>();
  const admit = (change: Change) => {
    const fitted = fit(change, lineage.last);
    if (fitted && isAllowed(fitted) && !byTarget.has(targetOf(fitted.edit)))
      byTarget.set(targetOf(fitted.edit), fitted);
  };
  proposed.forEach(admit);
  const carried = new Set([...needNoChange, ...Array.from(byTarget.values(), ({ question }) => question)]);
  standing
    .filter(({ question }) => !carried.has(question.id))
    .flatMap(asConstraint)
    .forEach(admit);
  return [...byTarget.values()];
}

function targetOf(edit: Edit): string {
  if ('field' in edit) return `field ${nameKey(edit.field.name)}`;
  return edit.op === 'revise-criterion' ? `criterion ${edit.criterion}` : `${edit.op} ${edit.text}`;
}

/** Case and punctuation change nothing, but "> 0" is not ">= 0". */
const claimOf = (text: string) => nameKey(text) + (text.match(/\p{S}|%|-(?=\d)/gu) ?? []).join('');

/** The change as it applies to this seed. Undefined when it would change nothing. */
function fit(change: Change, { seed }: Generation): Change | undefined {
  const { edit } = change;
  if ('field' in edit) {
    const { fields } = seed.ontology_schema;
    const old =
      fields.findLast(({ name }) => name === edit.field.name) ??
      fields.find(({ name }) => nameKey(name) === nameKey(edit.field.name));
    if (edit.op === 'remove-field') return old && { ...change, edit: { op: edit.op, field: old } };
    if (!old) return { ...change, edit: { op: 'add-field', field: edit.field } };
    const field = { ...edit.field, name: old.name };
    if (fieldText(field) === fieldText(old)) return undefined;
    return { ...change, edit: { op: 'modify-field', field }, before: fieldText(old) };
  }
  if (edit.op === 'remove-fact') return change;
  const criteria = seed.acceptance_criteria.map(({ description }) => description);
  const existing = edit.op === 'add-constraint' ? seed.constraints : criteria;
  if (existing.some((text) => claimOf(text) === claimOf(edit.text))) return undefined;
  if (edit.op !== 'revise-criterion') return change;
  return criteria.includes(edit.criterion) ? { ...change, before: edit.criterion } : undefined;
}

/** An answer that no change carries is offered as a constraint: the question, then the user's own words. */
function asConstraint(exchange: Exchange): Change[] {
  const { question, answer } = exchange;
  if (answer?.status !== 'answered' || !isOpenEnded(question)) return [];
  const text = answer.delegated
    ? `${BUILDER_PREFIX}${question.text} ${answer.text ?? ''}`
    : `${question.text} ${answerText(exchange).replaceAll('\n', '; ')}`;
  return [
    {
      edit: { op: 'add-constraint', text: oneLine(text) },
      reason: 'As a constraint, your answer reaches whoever builds the seed.',
      basis: 'answer',
      question: question.id,
    },
  ];
}
