import { criterionKey } from '../../seed/criterionKey';
import type { Criterion, OntologyField, Seed } from '../../seed/schema';
import { NON_GOAL_PREFIX } from '../../seed/trace';
import { nextTrace, type WrittenLine } from '../lineage/nextTrace';
import { type DecidedChange, type GenerationRecord, isTaken } from '../lineage/record';
import { withoutFact } from './seedLists';
import { DEFERRED_RULE, isClosed } from './wonder';

/** Gives a new criterion its tag and its check. No model writes a command. */
export type CheckFor = (description: string) => { tag?: string; check: Partial<Criterion> };

/**
 * The parent with a round's changes made, and its trace carried on. Undefined when nothing changes. The
 * parent's own lists decide what there is, so a change to a line that was deleted by hand is passed over.
 */
export function applyChanges(parent: Seed, record: GenerationRecord, checkFor: CheckFor): Seed | undefined {
  const written: WrittenLine[] = [];
  let seed = parent;
  for (const change of record.changes.filter(isTaken)) {
    const made = withChange(seed, change, checkFor);
    // A line that is reworded twice is still the parent's.
    const earlier = written.find(({ text }) => text === made?.line?.replaces);
    if (made?.line) written.push({ ...made.line, replaces: earlier?.replaces ?? made.line.replaces, change });
    seed = made?.seed ?? seed;
  }

  const closed = record.questions.filter((asked) => asked.rule === DEFERRED_RULE && isClosed(asked));
  const settled = new Set(closed.map(({ text }) => text));
  if (seed === parent && settled.size === 0) return undefined;
  if (seed.open_questions)
    seed = { ...seed, open_questions: seed.open_questions.filter((text) => !settled.has(text)) };
  return { ...seed, trace: nextTrace(parent, seed, record, written, settled) };
}

interface Made {
  seed: Seed;
  line?: Omit<WrittenLine, 'change'>;
}

function withChange(seed: Seed, { edit, basis }: DecidedChange, checkFor: CheckFor): Made | undefined {
  if ('field' in edit) return withField(seed, edit.op, edit.field);
  const { text } = edit;
  if (edit.op === 'remove-fact') return { seed: withoutFact(seed, text) };
  if (edit.op === 'add-constraint') return withConstraint(seed, text);
  if (edit.op === 'revise-constraint') return withConstraint(seed, text, edit.constraint);

  const criteria = seed.acceptance_criteria;
  if (criteria.some(({ description }) => description === text)) return undefined;
  const keyed = (criterion: Omit<Criterion, 'semantic_ac_key'>) => ({
    ...criterion,
    semantic_ac_key: criterionKey(criterion),
  });
  const replaces = edit.op === 'revise-criterion' ? edit.criterion : undefined;
  const old = criteria.find(({ description }) => description === replaces);
  if (old) {
    const reworded = criteria.with(criteria.indexOf(old), keyed({ ...old, description: text }));
    return { seed: { ...seed, acceptance_criteria: reworded }, line: { list: 'criterion', text, replaces } };
  }
  // The user's own words go in even if the line that they were to replace has gone.
  if (replaces !== undefined && basis !== 'answer') return undefined;
  const { tag, check } = checkFor(text);
  const added = [...criteria, keyed({ description: text, ...check })];
  return { seed: { ...seed, acceptance_criteria: added }, line: { list: 'criterion', text, tag } };
}

/** The text is added if the line that it was to replace has gone. */
function withConstraint(seed: Seed, text: string, replaced?: string): Made | undefined {
  if (seed.constraints.includes(text)) return undefined;
  const at = seed.constraints.findIndex((constraint) => constraint === replaced);
  const line = { list: 'constraint', text, replaces: at < 0 ? undefined : replaced } as const;
  const constraints = at < 0 ? [...seed.constraints, text] : seed.constraints.with(at, text);
  // A person may have typed a list of non-goals of their own.
  const nonGoals: unknown[] = Array.isArray(seed['non_goals']) ? seed['non_goals'] : [];
  const kept = nonGoals.filter((each) => typeof each !== 'string' || NON_GOAL_PREFIX + each !== replaced);
  return { seed: { ...seed, constraints, ...(kept.length < nonGoals.length && { non_goals: kept }) }, line };
}

function withField(seed: Seed, op: string, field: OntologyField): Made | undefined {
  const old = seed.ontology_schema.fields;
  const isTarget = ({ name }: OntologyField) => name === field.name;
  const having = (fields: OntologyField[]) => ({
    seed: { ...seed, ontology_schema: { ...seed.ontology_schema, fields } },
  });
  if (!old.some(isTarget)) return op === 'add-field' ? having([...old, field]) : undefined;
  if (op === 'remove-field') return having(old.filter((each) => !isTarget(each)));
  return having(old.map((each) => (isTarget(each) ? field : each)));
}
