import { likeness, topicWords } from '../language/words';
import { oneLine } from '../text/phrases';
import { allConstraints } from './nonGoals';
import type { Criterion, Seed } from './schema';
import { compareOntologies, type OntologyChange } from './similarity';
import { traceOf } from './traceOf';

interface Change {
  before: string;
  after: string;
}

interface ListChanges {
  added: string[];
  removed: string[];
  /** For a criterion whose check alone has changed, `before` and `after` are equal. */
  changed: Change[];
}

export interface SeedDiff extends OntologyChange {
  goal: Change | null;
  constraints: ListChanges;
  criteria: ListChanges;
}

interface Item {
  text: string;
  /** The trace's id and the criterion's key: either one shows that a reworded item is the same item. */
  ids: string[];
  check: string;
}

const REWORDING = 0.6;
/** Comparing every removed item with every added one is only worth it for an edit, not for a rewrite. */
const MOST_COMPARISONS = 40_000;

export function diffSeeds(before: Seed, after: Seed): SeedDiff {
  const [old, current] = [itemsOf(before), itemsOf(after)];
  // Ids count from 1 in every interview, so they mean the same only within a lineage.
  const related =
    before.metadata.seed_id !== undefined &&
    [after.metadata.seed_id, after.metadata.parent_seed_id].includes(before.metadata.seed_id);
  const fields = compareOntologies(before.ontology_schema.fields, after.ontology_schema.fields);
  return {
    ...fields,
    // Similarity disregards whether a field is required, but a reader does not.
    modified: [...new Set([...fields.modified, ...requiredDifferently(before, after)])],
    goal: before.goal === after.goal ? null : { before: before.goal, after: after.goal },
    constraints: diffLists(old.constraints, current.constraints, related),
    criteria: diffLists(old.criteria, current.criteria, related),
  };
}

function requiredDifferently(before: Seed, after: Seed): string[] {
  const requiredIn = ({ ontology_schema: { fields } }: Seed) =>
    new Map(fields.map(({ name, required }) => [name, required]));
  const old = requiredIn(before);
  return [...requiredIn(after)]
    .filter(([name, required]) => old.get(name) === !required)
    .map(([name]) => name);
}

function itemsOf(seed: Seed): Record<'constraints' | 'criteria', Item[]> {
  const ids = new Map(traceOf(seed)?.entries.map(({ text, id }) => [text, [id]]));
  const checkOf = (each: Criterion) =>
    JSON.stringify([
      each.verify_command,
      each.output_assertion,
      each.expected_artifacts,
      each.verify_exemption_reason,
    ]);
  return {
    constraints: allConstraints(seed).map((text) => ({ text, ids: ids.get(text) ?? [], check: '' })),
    criteria: seed.acceptance_criteria.map((criterion) => ({
      text: criterion.description,
      ids: [criterion.semantic_ac_key, ...(ids.get(criterion.description) ?? [])],
      check: checkOf(criterion),
    })),
  };
}

function diffLists(before: Item[], after: Item[], related: boolean): ListChanges {
  const [removed, added] = [new Set(before), new Set(after)];
  const changed: Change[] = [];
  const pair = (old: Item | undefined, item: Item) => {
    if (!old) return;
    removed.delete(old);
    added.delete(item);
    if (old.text !== item.text || old.check !== item.check)
      changed.push({ before: old.text, after: item.text });
  };
  const pairBy = (keyOf: (item: Item) => string | undefined) => {
    const waiting = new Map<string | undefined, Item[]>();
    for (const old of removed) {
      const key = keyOf(old);
      if (!waiting.get(key)?.push(old)) waiting.set(key, [old]);
    }
    waiting.delete(undefined);
    for (const item of added) pair(waiting.get(keyOf(item))?.shift(), item);
  };

  pairBy(({ text, check }) => `${check}\n${text}`);
  pairBy(({ text }) => text);
  if (related) for (const index of [0, 1]) pairBy(({ ids }) => ids[index]);
  if (removed.size * added.size <= MOST_COMPARISONS) {
    const topics = new Map([...removed].map((old) => [old, topicWords(old.text)]));
    for (const item of added) {
      const own = topicWords(item.text);
      const scored = [...removed].map((old) => ({ old, score: likeness(own, topics.get(old) ?? new Set()) }));
      pair(scored.filter(({ score }) => score >= REWORDING).sort((a, b) => b.score - a.score)[0]?.old, item);
    }
  }
  return {
    added: [...added].map(({ text }) => text),
    removed: [...removed].map(({ text }) => text),
    changed,
  };
}

/** The changes as plain lines under headings, marked `+`, `-` and `~`. Empty when there are none. */
export function describeDiff(old: Seed, current: Seed): string[] {
  const diff = diffSeeds(old, current);
  const fieldIn = ({ ontology_schema: { fields } }: Seed, name: string) => {
    const field = fields.findLast((each) => each.name === name);
    return field
      ? `${name} (${field.type}${field.required ? '' : ', optional'}): ${field.description}`
      : name;
  };
  const reworded = ({ before, after }: Change) =>
    before === after
      ? [`~ ${oneLine(after)} (checked differently)`]
      : [`~ ${oneLine(before)}`, `  → ${oneLine(after)}`];
  const marked = (mark: string, texts: string[]) => texts.map((text) => `${mark} ${oneLine(text)}`);
  const list = ({ added, removed, changed }: ListChanges) => [
    ...marked('+', added),
    ...changed.flatMap(reworded),
    ...marked('-', removed),
  ];
  const sections = {
    Goal: diff.goal ? reworded(diff.goal) : [],
    Constraints: list(diff.constraints),
    Criteria: list(diff.criteria),
    Fields: list({
      added: diff.added.map((name) => fieldIn(current, name)),
      removed: diff.removed.map((name) => fieldIn(old, name)),
      changed: diff.modified.map((name) => ({ before: fieldIn(old, name), after: fieldIn(current, name) })),
    }),
  };
  return Object.entries(sections).flatMap(([title, lines]) =>
    lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`)],
  );
}
