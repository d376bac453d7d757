import { restsOn } from '../../language/grounding';
import { capitalise, oneLine } from '../../text/phrases';
import type { Generation, Lineage } from '../lineage/lineage';
import { type Change, type Edit, fieldText, wordingOf } from './change';
import { isVetoed, nameKey, vetoesOf } from './vetoes';
import { answerText, type Exchange } from './wonder';

/** The changes to put to the user: those that may be made, and one for each answer that would be lost. */
export function admitChanges(
  proposed: readonly Change[],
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
    if (edit.op === 'add-constraint' && basis !== 'answer') return false;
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
  for (const exchange of standing) leftOver(exchange, [...byTarget.values()]).forEach(admit);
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
  const criteria = seed.acceptance_criteria.map(({ description }) => description);
  const existing = edit.op === 'add-constraint' ? seed.constraints : criteria;
  if (existing.some((text) => claimOf(text) === claimOf(edit.text))) return undefined;
  if (edit.op !== 'revise-criterion') return change;
  return criteria.includes(edit.criterion) ? { ...change, before: edit.criterion } : undefined;
}

/** An answer that no change carries is offered as a constraint, in the user's own words. */
function leftOver(exchange: Exchange, changes: readonly Change[]): Change[] {
  const { question, answer } = exchange;
  if (answer?.status !== 'answered') return [];
  const isPlanned = question.options[answer.option ?? -1]?.edits !== undefined;
  const said = isPlanned ? answer.text : answerText(exchange);
  if (!said) return [];
  const own = changes.filter((change) => change.question === question.id);
  const wasRead = question.rule !== undefined && !isPlanned && own.length > 0;
  const wording = own.map(({ edit }) => wordingOf(edit)).join('\n');
  if (wasRead || own.some(({ edit }) => edit.op === 'remove-field') || restsOn(said, wording, 0.5)) return [];
  return [
    {
      edit: {
        op: 'add-constraint',
        text: `${capitalise(question.topic)}: ${oneLine(said.replace('\n', '. '))}`,
      },
      reason: 'No field or criterion holds this answer. As a constraint it reaches whoever builds the seed.',
      basis: 'answer',
      question: question.id,
    },
  ];
}
