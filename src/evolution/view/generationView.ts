import { criterionKey } from '../../seed/criterionKey';
import { diffSeeds, type SeedDiff } from '../../seed/diffSeeds';
import type { Seed } from '../../seed/schema';
import { actionOf, type Edit, fieldText, wordingOf } from '../changes/change';
import type { Generation } from '../lineage/lineage';
import { isTaken } from '../lineage/record';
import { similarityText } from '../lineage/signal';
import type { Difference, GenerationView } from './view';

export function generationView(generation: Generation, parent: Generation | undefined): GenerationView {
  const { number, path, id, seed, record, evaluated } = generation;
  const diff = parent && cachedDiff(parent.seed, seed);
  const results = new Map(generation.results.map((result) => [result.key, result]));
  return {
    number,
    path,
    id,
    origin: !parent ? 'first' : record ? 'generation' : 'revision',
    author: record?.author ?? null,
    builtBy: record?.built_by ?? null,
    similarity: diff?.similarity ?? null,
    similarityText: diff ? similarityText(diff.similarity) : null,
    ambiguity: seed.metadata.ambiguity_score ?? null,
    draft: seed.metadata.degraded,
    differences: diff ? explained(differencesOf(diff, parent.seed, seed), generation) : [],
    questions:
      record?.questions.map(({ text, status, answer }) => ({ text, status, answer: answer ?? null })) ?? [],
    tensions: record?.tensions ?? [],
    evaluated,
    criteria: seed.acceptance_criteria.map((criterion) => {
      const result = results.get(criterionKey(criterion));
      const status = result?.regressed ? 'regressed' : (result?.status ?? 'unchecked');
      return { description: criterion.description, status, reason: result?.reason ?? null };
    }),
  };
}

/** The view is made again for each piece of streamed text, while the seeds stay the same. */
const diffs = new WeakMap<Seed, { before: Seed; diff: SeedDiff }>();

function cachedDiff(before: Seed, after: Seed): SeedDiff {
  const known = diffs.get(after);
  const diff = known?.before === before ? known.diff : diffSeeds(before, after);
  diffs.set(after, { before, diff });
  return diff;
}

/** Taken from the files and not from the record, so that an edit by hand shows too. */
function differencesOf(diff: SeedDiff, before: Seed, after: Seed): Difference[] {
  const textsOf = (seed: Seed) =>
    new Map(seed.ontology_schema.fields.map((field) => [field.name, fieldText(field)]));
  const [old, current] = [textsOf(before), textsOf(after)];
  const fields = [...new Set([...current.keys(), ...old.keys()])].flatMap((name): Difference[] => {
    const [was, is] = [old.get(name), current.get(name)];
    if (was === is) return [];
    if (was === undefined || is === undefined)
      return [{ what: 'field', how: is ? 'added' : 'removed', text: is ?? was ?? name }];
    return [{ what: 'field', how: 'changed', text: is, before: was }];
  });
  const list = (
    what: Difference['what'],
    { added, changed, removed }: SeedDiff['criteria'],
  ): Difference[] => [
    ...added.map((text) => ({ what, how: 'added', text }) as const),
    ...changed.map(
      (change) => ({ what, how: 'changed', text: change.after, before: change.before }) as const,
    ),
    ...removed.map((text) => ({ what, how: 'removed', text }) as const),
  ];
  return [
    ...list('goal', { added: [], changed: diff.goal ? [diff.goal] : [], removed: [] }),
    ...fields,
    ...list('criterion', diff.criteria),
    ...list('constraint', diff.constraints),
  ];
}

const subjectOf = (edit: Edit) =>
  'field' in edit ? 'field' : edit.op === 'add-constraint' ? 'constraint' : 'criterion';

function explained(differences: Difference[], { record }: Generation): Difference[] {
  const changes = record?.changes ?? [];
  const taken = new Map(changes.filter(isTaken).map((change) => [wordingOf(change.edit), change]));
  return [
    ...differences.map((difference) => {
      const { reason, source } = taken.get(difference.text) ?? {};
      return { ...difference, reason, source };
    }),
    ...changes
      .filter((change) => !isTaken(change))
      .map(({ edit, reason, source }): Difference => ({
        what: subjectOf(edit),
        how: 'rejected',
        text: `${actionOf(edit)}: ${wordingOf(edit)}`,
        reason,
        source,
      })),
  ];
}
