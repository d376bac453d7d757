import { squeeze } from '../../../interviewers/model/squeeze';
import { DATA_RULE, fenced } from '../../../llm/fence';
import { ADDRESS, addressesIn } from '../../../llm/links';
import { estimateTokens } from '../../../llm/tokens';
import { factsIn } from '../../../seed/items';
import { allConstraints } from '../../../seed/nonGoals';
import type { Seed } from '../../../seed/schema';
import { oneLine } from '../../../text/phrases';
import { actionOf, fieldText, wordingOf } from '../../changes/change';
import { maskSecrets } from '../../changes/maskSecrets';
import type { Lineage } from '../../lineage/lineage';
import { isTaken } from '../../lineage/record';
import { fails, type Result } from '../../lineage/results';

/** For the instructions of every task that reads a dossier. */
export const DOSSIER_RULES = `Write in the language of the specification. Its owner never sees labels such as R2 or K1, so use none in a sentence. ${DATA_RULE}`;

const REMEMBERED = 20;

/** A label that must stay whole, and a text that may be shortened. */
type Line = [label: string, text?: string];

/** The seed, its results and its history as a model reads them, within `room` tokens. It holds no command and no output. */
export function specificationOf({ generations, last }: Lineage, room: number, seed = last.seed): string {
  const lines = [...seedLines(seed, last.results), ...historyLines(generations)];
  const texts = squeeze(
    lines.map(([, text = '']) => oneLine(maskSecrets(text).text)),
    room - estimateTokens(lines.map(([label]) => label).join('\n')),
  );
  const body = lines.map(([label], index) => `${label} ${texts[index] ?? ''}`.trim()).join('\n');
  return `${fenced('specification', body)}\n`;
}

/** The specification, then the request. */
export function dossierOf(lineage: Lineage, request: string): (room: number) => string[] {
  return (room) => [specificationOf(lineage, room - estimateTokens(request)), request];
}

/** Gives a filter for a model's text, which takes out the web addresses that none of these sources holds. */
export function linksOnlyFrom(...sources: string[]): (text: string) => string {
  const known = new Set(sources.flatMap(addressesIn));
  return (text) => text.replace(ADDRESS, (address) => (known.has(address) ? address : '[unchecked link]'));
}

const titled = (title: string, lines: Line[]): Line[] => (lines.length > 0 ? [[`${title}:`], ...lines] : []);

function seedLines(seed: Seed, results: readonly Result[]): Line[] {
  const checks = new Map(
    results.map((result) => [result.description, result.label ?? (fails(result) ? 'failed' : result.status)]),
  );
  const criteria = seed.acceptance_criteria.map(({ description }, index): Line => {
    const check = checks.get(description);
    return [`K${index + 1}.${check ? ` [${check}]` : ''}`, description];
  });
  const fields = seed.ontology_schema.fields.map((field): Line => [
    fieldText({ ...field, description: '' }),
    field.description,
  ]);
  return [
    ['Goal:', seed.goal],
    ...titled(
      'Code that bears on it',
      seed.brownfield_context.context_references.map(({ path, summary }) => ['-', `${path} ${summary}`]),
    ),
    ...titled(
      'The code when this was written',
      factsIn(seed).map((text) => ['-', text]),
    ),
    ...titled(
      'Requirements',
      allConstraints(seed).map((text, index) => [`R${index + 1}.`, text]),
    ),
    ...titled(
      results.length > 0 ? 'Criteria, with the result of any check in brackets' : 'Criteria, not yet checked',
      criteria,
    ),
    ...titled('Fields', fields),
  ];
}

function historyLines(generations: Lineage['generations']): Line[] {
  const records = generations.flatMap(({ record }) => record ?? []);
  const changes = records
    .flatMap((record) => record.changes)
    .map((change): Line => [
      `- ${isTaken(change) ? 'made' : 'rejected'}: ${actionOf(change.edit)}`,
      wordingOf(change.edit),
    ]);
  const questions = records
    .flatMap((record) => record.questions)
    .map(({ status, text, answer = '' }): Line => [`- ${status}:`, `${text} ${answer}`]);
  return [
    ...titled('Earlier changes', changes.slice(-REMEMBERED)),
    ...titled('Earlier questions', questions.slice(-REMEMBERED)),
  ];
}
