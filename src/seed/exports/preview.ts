import { listed } from '../../text/phrases';
import { entryFinder, type SeedItem } from '../items';
import { isNonGoal } from '../nonGoals';
import { originOf } from '../provenance';
import type { Criterion, Seed } from '../schema';
import { traceOf } from '../traceOf';
import { bullets, code, inline, numbered, page, paragraphs, section } from './markdown';
import { guidance } from './markdownBrief';
import { outlineOf } from './outline';

/** The seed for its owner to read: the brief, with each check and source, and the interview behind it. */
export function previewOf(seed: Seed): string {
  const outline = outlineOf(seed);
  const trace = traceOf(seed);
  const entryOf = entryFinder(seed);
  const sourced = (kind: SeedItem['kind'], text: string) => {
    const entry = entryOf(kind, text);
    return trace ? `${inline(text)} *(${entry ? originOf(entry) : 'no source'})*` : inline(text);
  };
  const criteria = seed.acceptance_criteria.map(
    (criterion) => `${sourced('criterion', criterion.description)}\\\n    ${checkOf(criterion)}`,
  );
  const constraints = seed.constraints.filter((text) => !isNonGoal(text));
  const rounds = (trace?.rounds ?? []).map(({ number, question, answer }) =>
    paragraphs(`**${number === 0 ? 'The idea' : `${number}. ${inline(question)}`}**`, `> ${inline(answer)}`),
  );
  return page(
    `# ${outline.title}`,
    outline.goal,
    `*${standingOf(seed)}*`,
    section('## Acceptance criteria', numbered(criteria)),
    section('## Constraints', bullets(constraints.map((text) => sourced('constraint', text)))),
    section('## Non-goals', bullets(outline.nonGoals)),
    ...guidance(outline),
    section('## Context', bullets(outline.context)),
    section('## Terms', bullets(outline.terms)),
    section(
      '## Exit conditions',
      bullets(seed.exit_conditions.map(({ description }) => inline(description))),
    ),
    section('## The interview', ...rounds),
  );
}

/** "Draft, ambiguity 0.45" */
export function standingOf({ metadata: { degraded, ambiguity_score: score } }: Seed): string {
  if (score === undefined) return degraded ? 'Draft, unscored' : 'Unscored';
  return `${degraded ? 'Draft, ambiguity' : 'Ambiguity'} ${score.toFixed(2)}`;
}

function checkOf({
  verify_command,
  output_assertion,
  expected_artifacts,
  verify_exemption_reason,
}: Criterion): string {
  const conditions = [
    ...(verify_command ? [`${code(verify_command)} succeeds`] : []),
    ...(output_assertion ? [`prints ${code(output_assertion)}`] : []),
    ...(expected_artifacts ?? []).map((path) => `${code(path)} exists`),
  ];
  if (conditions.length > 0) return `Passes when ${listed(conditions)}.`;
  return verify_exemption_reason
    ? `No command: ${inline(verify_exemption_reason)}`
    : 'Nothing checks this yet.';
}
