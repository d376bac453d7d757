import { DEFAULT_POLICY, type Dimension, dimensionsOf } from '../../ambiguity/policy';
import { type Ratings, type Score, scoreOf } from '../../ambiguity/score';
import { PROTOCOL_CONCERNS } from '../../interview/ledger/concerns';
import { type Entry, type EntryKind, homeOf, isRequirement } from '../../interview/ledger/entry';
import { initialState, type Interview, projectTypeOf } from '../../interview/log/state';
import { ceilingsOf } from '../../interview/scoring/ceilings';
import type { Opinion } from '../../interview/scoring/scoring';
import { inheritedEntries } from '../../interview/spec/inherit';
import { hasSubstance } from '../../language/substance';
import type { Seed } from '../../seed/schema';
import type { TraceEntry } from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import { listed } from '../../text/phrases';
import { recordOf } from './record';

const GOAL = { dimension: 'goal', track: 'scope' } as const;

/** What an interview would have recorded, and a seed keeps outside its lists. */
function unlistedEntries(seed: Seed): Entry[] {
  const guesses = recordOf(seed)?.changes.filter(({ source }) => source === 'model') ?? [];
  const fields = seed.ontology_schema.fields
    .map(({ name }) => name)
    .filter((name) => guesses.every(({ edit }) => edit.op !== 'add-field' || edit.field.name !== name));
  // An interview's seed has the decision behind its fields among the constraints.
  const isDecided = traceOf(seed)?.entries.some((entry) => entry.fields?.length) ?? false;
  const statements: [EntryKind, string][] = [
    ['decision', seed.goal],
    ['decision', isDecided || fields.length === 0 ? '' : `Its data is ${listed(fields)}`],
    ...seed.brownfield_context.context_references.map(({ path, summary }): [EntryKind, string] => [
      'fact',
      `${path} ${summary}`,
    ]),
  ];
  return statements
    .filter(([, text]) => text !== '')
    .map(([kind, text], index) => ({
      id: `S${index}`,
      kind,
      text,
      quote: text,
      source: 'user',
      supports: true,
      ...homeOf(kind, GOAL),
    }));
}

/** A seed as an interview that began with it as its brief. What nobody reviewed counts only as an assumption. */
export function asInterview(seed: Seed): Interview {
  const trace = traceOf(seed);
  const unreviewed = new Set(trace?.entries.filter(({ source }) => source === 'model').map(({ id }) => id));
  const { goal } = seed;
  const ledger = [...unlistedEntries(seed), ...inheritedEntries(seed).entries].map((entry): Entry => ({
    ...entry,
    kind: unreviewed.has(entry.id) ? 'assumption' : entry.kind,
    supports: entry.supports && !unreviewed.has(entry.id) && hasSubstance(entry.text),
    quote: entry.text,
    inherited: false,
    round: 0,
  }));
  const policy = { ...DEFAULT_POLICY, threshold: trace?.score?.threshold ?? DEFAULT_POLICY.threshold };
  const round = {
    number: 0,
    concern: PROTOCOL_CONCERNS.idea,
    track: GOAL.track,
    question: 'The idea',
    answer: goal,
  };
  return {
    ...initialState({ id: '', createdAt: '', idea: goal, surface: 'cli', policy }),
    chosenProjectType: seed.brownfield_context.project_type === 'brownfield' ? 'brownfield' : 'greenfield',
    ledger,
    rounds: [{ ...round, outcome: 'answered', source: 'user', surface: 'cli', reasons: [] }],
  };
}

/** What the trace says of one dimension. It differs once an entry comes, goes or is reworded. */
function basisOf(seed: Seed, dimension: Dimension): string {
  const counts = (entry: TraceEntry) =>
    entry.source !== 'model' && (isRequirement(entry) || entry.kind === 'fact');
  const entries = traceOf(seed)?.entries.filter(counts) ?? [];
  return JSON.stringify(
    entries
      .filter(({ kind }) => homeOf(kind, GOAL).dimension === dimension)
      .map(({ text }) => text)
      .sort(),
  );
}

/** Identifies what a score was given for. */
export function scoreBasis(seed: Seed): string {
  return dimensionsOf('brownfield')
    .map((dimension) => basisOf(seed, dimension))
    .join('');
}

/** The parent's ratings that still hold. Asking the same author again must not raise them. */
function standingRatings(child: Seed, parent: Seed, author: string): Ratings {
  const score = traceOf(parent)?.score;
  const unchanged = (score?.author === author ? score.dimensions : []).filter(
    ({ name, clarity }) => clarity >= 0 && clarity <= 1 && basisOf(child, name) === basisOf(parent, name),
  );
  return Object.fromEntries(
    unchanged.map(({ name, clarity, justification }) => [name, { clarity, justification }]),
  );
}

/** Scores a new seed with the interview's own arithmetic. `rate` is called only if something that counts has changed. */
export async function scoreAgain(
  child: Seed,
  parent: Seed,
  rater: Omit<Opinion, 'ratings'> & { rate: (state: Interview) => Promise<Ratings> },
): Promise<Score> {
  const state = asInterview(child);
  const projectType = projectTypeOf(state);
  const standing = standingRatings(child, parent, rater.author);
  const fresh = dimensionsOf(projectType).every((name) => standing[name]) ? {} : await rater.rate(state);
  const ceilings = ceilingsOf(state);
  // A standing rating was capped when it was given, by a ledger that knew more than the seed does.
  for (const name of dimensionsOf(projectType)) if (standing[name]) ceilings[name] = { clarity: 1, lift: '' };
  return scoreOf(
    { ...rater, ratings: { ...fresh, ...standing } },
    ceilings,
    projectType,
    state.header.policy,
  );
}
