import { diffSeeds, type SeedDiff } from '../../seed/diffSeeds';
import { factsIn } from '../../seed/items';
import type { Seed } from '../../seed/schema';
import { actionOf, type Edit, fieldText, wordingOf } from '../changes/change';
import { FAILURE_RULE } from '../changes/wonder';
import { keyedCriteria } from '../lineage/contents';
import type { Generation } from '../lineage/lineage';
import { isTaken } from '../lineage/record';
import type { Result } from '../lineage/results';
import { similarityText } from '../lineage/signal';
import type { Difference, GenerationView } from './view';

export function generationView(
  generation: Generation,
  parent: Generation | undefined,
): Omit<GenerationView, 'reports'> {
  const { number, path, id, seed, record, evaluated } = generation;
  const diff = parent && cachedDiff(parent.seed, seed);
  const results = new Map(generation.results.map((result) => [result.key, result]));
  return {
    number,
    path,
    id,
    origin: originOf(generation),
    author: record?.author ?? null,
    builtBy: record?.built_by ?? null,
    similarity: diff?.similarity ?? null,
    similarityText: diff ? similarityText(diff.similarity) : null,
    ambiguity: seed.metadata.ambiguity_score ?? null,
    draft: seed.metadata.degraded,
    differences: diff ? explained(differencesOf(diff, parent.seed, seed), generation) : [],
    questions:
      record?.questions.map(({ text, status, answer, rule }) => ({
        text,
        status,
        answer: answer ?? null,
        isAboutFailure: rule === FAILURE_RULE,
      })) ?? [],
    tensions: record?.tensions ?? [],
    evaluated,
    criteria: keyedCriteria(seed).map(({ key, description }) => {
      const result = results.get(key);
      return {
        description,
        status: statusOf(result),
        label: result?.label ?? null,
        reason: result?.reason ?? null,
      };
    }),
  };
}

/** A pass that is flagged or out of date must not look like one. */
function statusOf(result: Result | undefined): GenerationView['criteria'][number]['status'] {
  if (!result) return 'unchecked';
  if (result.regressed) return 'regressed';
  return result.in_doubt || result.out_of_date ? 'unverified' : result.status;
}

function originOf({ number, record, round }: Generation): GenerationView['origin'] {
  if (number === 1) return 'first';
  if (round) return 'round';
  return record ? 'generation' : 'revision';
}

/** The view is made again for each piece of streamed text, while the seeds stay the same. */
const diffs = new WeakMap<Seed, { before: Seed; diff: SeedDiff }>();

const UNCHANGED = { added: [], removed: [], changed: [] };
const NO_DIFFERENCE: SeedDiff = {
  similarity: 1,
  added: [],
  removed: [],
  modified: [],
  goal: null,
  constraints: UNCHANGED,
  criteria: UNCHANGED,
};

function cachedDiff(before: Seed, after: Seed): SeedDiff {
  if (before === after) return NO_DIFFERENCE;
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
  const keptFacts = new Set(factsIn(after));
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
    ...list('fact', { ...UNCHANGED, removed: factsIn(before).filter((text) => !keptFacts.has(text)) }),
  ];
}

function subjectOf(edit: Edit): Difference['what'] {
  if ('field' in edit) return 'field';
  if (edit.op === 'remove-fact') return 'fact';
  return edit.op === 'add-constraint' || edit.op === 'revise-constraint' ? 'constraint' : 'criterion';
}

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
