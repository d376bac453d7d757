import { createHash } from 'node:crypto';
import { CriterionSchema } from '../../seed/criterionSchema';
import type { Criterion, OntologyField, Seed } from '../../seed/schema';
import { seedIdOf } from '../../seed/seedId';
import { NON_GOAL_PREFIX } from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import type { Surface } from '../../session/reply';
import { draftBlockers } from '../gates/finish';
import type { Interview } from '../log/state';
import { contextOf, repoFactsOf } from './context';
import { proofOf } from './criteria';
import { writtenText } from './shownSpec';
import { entryTextOf, type Section, type Spec, type SpecLine } from './spec';
import { traceFor } from './traceFor';

export interface SeedParts {
  /** Where the user said yes. Without it, the seed is a draft. */
  approvedOn: Surface | undefined;
  parent: Seed | undefined;
  createdAt: string;
}

/** A line's exact text in the seed's lists. */
export function statedAs(line: SpecLine): string {
  if (line.section === 'non-goal') return NON_GOAL_PREFIX + line.text;
  return line.section === 'builder' ? entryTextOf(line) : writtenText(line);
}

/** The lines where they will stand: a proposal that the user did not keep is context. */
export function linesToWrite({ lines }: Spec): SpecLine[] {
  return lines.map((line) => (line.proposal ? { ...line, section: 'context' } : line));
}

/** The seed of a specification. It changes no word. */
export function seedOf(state: Interview, spec: Spec, { approvedOn, parent, createdAt }: SeedParts): Seed {
  const { header, score } = state;
  const lines = linesToWrite(spec);
  const linesIn = (...sections: Section[]) =>
    sections.flatMap((wanted) => lines.filter(({ section }) => section === wanted));
  const stated = (...sections: Section[]) => linesIn(...sections).map(statedAs);
  // The same for every try at one approval, so that a crash or a second process cannot write it twice.
  const id = createHash('sha256').update(`${header.id} ${state.step}`).digest('hex').slice(0, 12);
  return {
    ...parent,
    goal: spec.goal,
    task_type: parent?.task_type ?? 'code',
    brownfield_context: contextOf(state, lines, parent),
    constraints: stated('requirement', 'non-goal', 'builder'),
    acceptance_criteria: criteriaOf(state, spec, linesIn('criterion'), parent),
    assumptions: stated('assumption'),
    open_questions: stated('open-question'),
    repo_facts: repoFactsOf(lines),
    ontology_schema: {
      name: spec.title,
      description: parent?.ontology_schema.description ?? spec.title,
      fields: fieldsOf(state, linesIn('field'), parent),
    },
    evaluation_principles: parent?.evaluation_principles ?? [],
    exit_conditions: parent?.exit_conditions ?? [
      {
        name: 'criteria_met',
        description: 'Every acceptance criterion holds, and no constraint is broken.',
        criteria: 'Each verify_command passes, and a person has checked each criterion that has none.',
      },
    ],
    metadata: {
      seed_id: `seed_${id}`,
      version: '1.0.0',
      created_at: createdAt,
      ambiguity_score: score?.ambiguity ?? 1,
      interview_id: header.id,
      parent_seed_id: state.lastSeedId ?? (parent ? seedIdOf(parent) : null),
      generation_mode: approvedOn ? 'normal' : 'draft',
      degraded: !approvedOn,
      unresolved_slots: approvedOn ? [] : draftBlockers(state),
      recovery_reason: approvedOn ? null : 'The interview was finished before it had passed every gate.',
    },
    trace: traceFor(
      state,
      spec,
      lines.map((line) => ({ ...line, text: statedAs(line) })),
      approvedOn,
      parent && traceOf(parent),
    ),
  };
}

/** A criterion of the old seed keeps its check. One that a revision left alone stays exactly as it was. */
function criteriaOf(state: Interview, spec: Spec, lines: SpecLine[], parent: Seed | undefined): Criterion[] {
  const inherited = state.inherited.filter(({ kind }) => kind === 'criterion');
  const earlier = new Map(inherited.map(({ id }, index) => [id, parent?.acceptance_criteria[index]]));
  return lines.map((line) => {
    const old = earlier.get(line.id);
    if (old) return { ...old, description: line.text };
    const { command, assertion, byPerson } = proofOf(state, spec, line);
    return CriterionSchema.parse({
      description: line.text,
      verify_command: command,
      output_assertion: assertion,
      ...(byPerson && { verify_exemption_reason: 'A person checks it, as agreed in the interview.' }),
    });
  });
}

/** A field of the old seed goes only with the entry that it rested on. */
function fieldsOf(state: Interview, lines: SpecLine[], parent: Seed | undefined): OntologyField[] {
  const tied = new Set(state.inherited.flatMap(({ fields = [] }) => fields.map(({ name }) => name)));
  const written = new Map(
    lines.flatMap(({ field, text }) =>
      field
        ? [
            [
              field.name,
              {
                name: field.name,
                type: field.type || 'unspecified',
                description: text,
                required: field.required,
              },
            ] as const,
          ]
        : [],
    ),
  );
  const kept = (parent?.ontology_schema.fields ?? []).filter(
    ({ name }) => written.has(name) || !tied.has(name),
  );
  return [
    ...new Map<string, OntologyField>([
      ...kept.map((field) => [field.name, field] as const),
      ...written,
    ]).values(),
  ];
}
