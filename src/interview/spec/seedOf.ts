import { createHash } from 'node:crypto';
import { shareWithin, topicWords } from '../../language/words';
import type { OntologyField, Seed } from '../../seed/schema';
import { NON_GOAL_PREFIX } from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import type { Surface } from '../../session/reply';
import { draftBlockers } from '../gates/finish';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import { type Entry, isRequirement } from '../ledger/entry';
import { usableFacts } from '../ledger/routes';
import type { Interview } from '../log/state';
import { contextOf } from './context';
import { criteriaOf } from './criteria';
import { traceFor } from './traceFor';

export interface SeedParts {
  goal: string;
  /** The ledger, after the interviewer's draft. */
  entries: readonly Entry[];
  ontology: { name: string; description: string };
  /** Where the user said yes. Without it, the seed is a draft. */
  approvedOn: Surface | undefined;
  parent: Seed | undefined;
  createdAt: string;
}

const idOf = (text: string) => `seed_${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;

/** The idea, and the user's rewording of it, need not be said twice when the goal already says all of it. */
export function isCarriedBy(goal: string, { kind, concern, text, fields, inherited }: Entry): boolean {
  const isGoal = concern === PROTOCOL_CONCERNS.idea || concern === PROTOCOL_CONCERNS.wording;
  const isPlain = kind === 'decision' && !inherited && !fields?.length;
  return isGoal && isPlain && (goal.includes(text) || shareWithin(topicWords(text), topicWords(goal)) === 1);
}

export function seedOf(
  state: Interview,
  { goal, ontology, approvedOn, parent, createdAt, ...parts }: SeedParts,
): Seed {
  const { header, score } = state;
  const entries = parts.entries.filter((entry) => !isCarriedBy(goal, entry));
  const criteria = criteriaOf(entries, usableFacts(state), parent);
  const statedAs = ({ id, kind, text }: Entry) =>
    criteria.get(id)?.description ?? (kind === 'non-goal' ? NON_GOAL_PREFIX + text : text);
  const constraints = (['decision', 'constraint', 'non-goal'] as const).flatMap((kind) =>
    entries.filter((entry) => entry.kind === kind).map(statedAs),
  );
  // A seed typed by hand may have no id.
  const revised = header.parent ? (parent?.metadata.seed_id ?? idOf(header.parent.text)) : null;
  return {
    ...parent,
    goal,
    task_type: parent?.task_type ?? 'code',
    brownfield_context: contextOf(state, entries, parent),
    constraints,
    acceptance_criteria: [...criteria.values()],
    ontology_schema: { ...(parent?.ontology_schema ?? ontology), fields: fieldsOf(state, entries, parent) },
    evaluation_principles: parent?.evaluation_principles ?? principlesOf(entries),
    exit_conditions: parent?.exit_conditions ?? [
      {
        name: 'criteria_met',
        description: 'Every acceptance criterion holds, and no constraint is broken.',
        criteria: 'Each verify_command passes, and a person has checked each criterion that has none.',
      },
    ],
    metadata: {
      // The same for every try at one approval, so that a crash or a second process cannot write it twice.
      seed_id: idOf(`${header.id} ${state.step}`),
      version: '1.0.0',
      created_at: createdAt,
      ambiguity_score: score?.ambiguity ?? 1,
      interview_id: header.id,
      parent_seed_id: state.lastSeedId ?? revised,
      generation_mode: approvedOn ? 'normal' : 'draft',
      degraded: !approvedOn,
      unresolved_slots: approvedOn ? [] : draftBlockers(state),
      recovery_reason: approvedOn ? null : 'The interview was finished before it had passed every gate.',
    },
    trace: traceFor(state, entries, statedAs, approvedOn, parent && traceOf(parent)),
  };
}

/** A parent's field goes only with the entry that it rested on. The first mention of a name stands. */
function fieldsOf(state: Interview, entries: readonly Entry[], parent: Seed | undefined): OntologyField[] {
  const namesIn = (list: readonly Entry[]) =>
    new Set(list.flatMap(({ fields = [] }) => fields.map(({ name }) => name)));
  const [before, now] = [namesIn(state.inherited), namesIn(entries)];
  const kept = (parent?.ontology_schema.fields ?? []).filter(
    ({ name }) => now.has(name) || !before.has(name),
  );
  const fields = new Map(kept.map((field) => [field.name, field]));
  const fresh = entries.filter(({ inherited }) => !inherited).flatMap((entry) => entry.fields ?? []);
  for (const { name, type, description, required } of fresh.toReversed())
    fields.set(name, { name, type: type || 'string', description: description || name, required });
  const order = [...kept, ...fresh].map(({ name }) => name);
  return [...new Set(order)].flatMap((name) => fields.get(name) ?? []);
}

function principlesOf(entries: readonly Entry[]): Seed['evaluation_principles'] {
  const has = (test: (entry: Entry) => boolean) => entries.some(test);
  const principles = [
    { name: 'correctness', description: 'The acceptance criteria hold, as they are worded.', applies: true },
    {
      name: 'constraints',
      description: 'Every decision and constraint is kept.',
      applies: has(isRequirement),
    },
    {
      name: 'restraint',
      description: 'Nothing that is out of scope is built.',
      applies: has(({ kind }) => kind === 'non-goal'),
    },
    {
      name: 'fit',
      description: 'The change follows what the code already does.',
      applies: has(({ kind }) => kind === 'fact'),
    },
    {
      name: 'named_tests',
      description: 'Each criterion has a test whose name holds the whole wording of that criterion.',
      applies: has(({ check }) => check?.by === 'runner'),
    },
  ];
  return principles
    .filter(({ applies }) => applies)
    .map(({ name, description }) => ({ name, description, weight: 1 }));
}
