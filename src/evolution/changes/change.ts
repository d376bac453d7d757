import * as z from 'zod';
import { Field } from '../../interview/ledger/entry';
import { oneLine } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { Evidence } from '../../workspace/evidence';

/** Nothing here can change the goal, remove a requirement or write a command. Only an adopted report rewords a constraint. */
export const Edit = z.discriminatedUnion('op', [
  z.object({ op: z.enum(['add-field', 'modify-field', 'remove-field']), field: Field }),
  z.object({ op: z.enum(['add-criterion', 'add-constraint', 'remove-fact']), text: z.string() }),
  z.object({ op: z.literal('revise-constraint'), constraint: z.string(), text: z.string() }),
  z.object({ op: z.literal('revise-criterion'), criterion: z.string(), text: z.string() }),
]);
export type Edit = z.infer<typeof Edit>;

/** What Reflect proposes. */
export const Change = z.object({
  edit: Edit,
  reason: z.string(),
  /** `answer` only when the user's own words or choice stand behind it. */
  basis: z.enum(['answer', 'rule', 'model']),
  /** The id of the Wonder question that it settles. */
  question: z.string().optional(),
  evidence: Evidence.optional(),
  /** What it replaces, as `wordingOf` gives it. */
  before: z.string().optional(),
});
export type Change = z.infer<typeof Change>;

const ACTIONS: Record<Edit['op'], string> = {
  'add-field': 'Add field',
  'modify-field': 'Change field',
  'remove-field': 'Remove field',
  'add-criterion': 'Add criterion',
  'revise-criterion': 'Reword criterion',
  'add-constraint': 'Add constraint',
  'revise-constraint': 'Reword constraint',
  'remove-fact': 'Remove fact',
};

export function actionOf({ op }: Edit): string {
  return ACTIONS[op];
}

export function isRemoval({ op }: Edit): boolean {
  return op === 'remove-field' || op === 'remove-fact';
}

export function fieldText({ name, type, required, description }: Field): string {
  return oneLine(`${name} (${type}${required ? '' : ', optional'}): ${description}`);
}

/** The edit as one text that a person can read and rewrite. */
export function wordingOf(edit: Edit): string {
  return 'field' in edit ? fieldText(edit.field) : edit.text;
}

const FIELD_TEXT =
  /^(?<name>[^()]{1,200})\((?<type>.{1,200}?)(?<optional>, ?optional)?\) ?: ?(?<description>.+)$/;

/** The inverse of `wordingOf`. */
export function reworded(edit: Edit, text: string): Edit | Problem {
  if (!('field' in edit)) return { ...edit, text };
  const parts = FIELD_TEXT.exec(oneLine(text))?.groups ?? {};
  const [name, type, description] = [parts.name?.trim(), parts.type?.trim(), parts.description];
  if (!name || !type || !description) {
    const example = 'order.note (string, optional): What the customer wrote';
    return new Problem('bad-field', `Write a field as "name (type): description", such as "${example}".`);
  }
  if (edit.op === 'modify-field' && name !== oneLine(edit.field.name))
    return new Problem(
      'bad-field',
      `This change is to ${edit.field.name}. Keep that name, or go back and reject it.`,
    );
  const kept = edit.op === 'modify-field' ? edit.field.name : name;
  return { ...edit, field: { name: kept, type, description, required: !parts.optional } };
}
