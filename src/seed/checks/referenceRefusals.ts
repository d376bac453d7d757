import * as z from 'zod';
import { listed } from '../../text/phrases';
import { type Flaw, headOf, warning } from '../diagnostic';
import type { SeedSource } from '../items';
import { Notes, RepoFacts } from '../notesSchema';
import { Flag, type Seed } from '../schema';
import { schemaErrors } from '../schemaErrors';
import { nearestNode, type Path } from '../yaml/readYaml';

const TASK_TYPES = ['code', 'research', 'analysis', 'artifact', 'document', 'documentation', 'presentation'];
const MOST_ARTIFACTS = 253;
const LONGEST_CHECK = 64_000;

/** The keys that we read leniently or not at all, as the reference wants them. */
const StrictKeys = z.object({
  assumptions: Notes.optional(),
  open_questions: Notes.optional(),
  repo_facts: RepoFacts.optional(),
  requester_answers: z
    .array(z.object({ question: z.string(), answer: z.string().min(1, 'must not be empty') }))
    .optional(),
  sourced_scope: z
    .object({
      goal: z.string().min(1, 'must not be empty'),
      constraints: Notes.optional(),
      acceptance_criteria: Notes.optional(),
    })
    .nullish(),
  metadata: z.object({
    gate_forced: Flag.nullish(),
    decision_provenance: z.record(z.string(), z.int()).optional(),
  }),
});

/** What the reference refuses. Seeds like these have always opened here, so each is only a warning. */
export function referenceRefusals({ text, seed, root }: SeedSource): Flaw[] {
  const issues = StrictKeys.safeParse(root.value).error?.issues.slice(0, 50) ?? [];
  const faults = [
    ...schemaErrors(text, root, issues),
    ...brokenRules(seed).map(([path, message]) =>
      warning('', message, headOf(text, nearestNode(root, path))),
    ),
  ];
  return faults.map(({ message, span, fixes }) =>
    warning('reference', `${message} As it is, Q00/ouroboros refuses this seed.`, span, fixes),
  );
}

function brokenRules({ task_type, metadata, acceptance_criteria }: Seed): [Path, string][] {
  const { degraded, generation_mode: mode, unresolved_slots: slots } = metadata;
  const rules: [isBroken: boolean, Path, string][] = [
    [
      !TASK_TYPES.includes(task_type.trim().toLowerCase()),
      ['task_type'],
      `task_type must be ${listed(TASK_TYPES, 'or')}.`,
    ],
    [
      degraded && mode === 'normal',
      ['metadata', 'degraded'],
      'A draft needs another generation_mode than normal, such as draft.',
    ],
    [
      degraded && mode === 'partial_seed_from_evidence' && slots.length === 0,
      ['metadata', 'generation_mode'],
      'This mode needs an item in unresolved_slots.',
    ],
    [
      !degraded && slots.length > 0,
      ['metadata', 'unresolved_slots'],
      'unresolved_slots needs degraded: true.',
    ],
    ...acceptance_criteria.map(
      (
        { verify_command = '', output_assertion = '', expected_artifacts = [] },
        index,
      ): [boolean, Path, string] => [
        expected_artifacts.length > MOST_ARTIFACTS ||
          [verify_command, output_assertion, ...expected_artifacts].join('').length > LONGEST_CHECK,
        ['acceptance_criteria', index],
        `A check holds at most ${MOST_ARTIFACTS} artifacts and ${LONGEST_CHECK.toLocaleString('en')} characters.`,
      ],
    ),
  ];
  return rules.flatMap(([isBroken, ...fault]) => (isBroken ? [fault] : []));
}
