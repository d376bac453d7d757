import { squeeze } from '../../../interviewers/model/squeeze';
import { DATA_RULE, fenced } from '../../../llm/fence';
import { estimateTokens } from '../../../llm/tokens';
import { oneLine } from '../../../text/phrases';
import { actionOf, fieldText, wordingOf } from '../../changes/change';
import type { Lineage } from '../../lineage/lineage';
import { isTaken } from '../../lineage/record';
import { holdsBack } from '../../lineage/results';

/** For the instructions of every task that reads a dossier. */
export const DOSSIER_RULES = `Write in the language of the specification. ${DATA_RULE}`;

const REMEMBERED = 20;

/** A label that must stay whole, and a text that may be shortened. */
type Line = [label: string, text?: string];

/** The seed, its results and its history as a model reads them, then the request. It holds no command and no output. */
export function dossierOf(lineage: Lineage, request: string): (room: number) => string[] {
  const lines = [...seedLines(lineage), ...historyLines(lineage)];
  const fixed = estimateTokens(lines.map(([label]) => label).join('\n') + request);
  return (room) => {
    const texts = squeeze(
      lines.map(([, text = '']) => oneLine(text)),
      room - fixed,
    );
    const body = lines.map(([label], index) => `${label} ${texts[index] ?? ''}`.trim()).join('\n');
    return [`${fenced('specification', body)}\n`, request];
  };
}

const titled = (title: string, lines: Line[]): Line[] => (lines.length > 0 ? [[`${title}:`], ...lines] : []);

function seedLines({ last: { seed, results } }: Lineage): Line[] {
  const { existing_patterns, existing_dependencies } = seed.brownfield_context;
  const criteria = seed.acceptance_criteria.map(({ description }, index): Line => {
    const result = results.find((each) => each.description === description);
    const status = result && (holdsBack(result) ? ' [fails]' : result.status === 'passed' ? ' [passes]' : '');
    return [`${index + 1}.${status ?? ''}`, description];
  });
  const fields = seed.ontology_schema.fields.map((field): Line => [
    fieldText({ ...field, description: '' }),
    field.description,
  ]);
  return [
    ['Goal:', seed.goal],
    ...titled(
      'The code today',
      [...existing_dependencies, ...existing_patterns].map((text) => ['-', text]),
    ),
    ...titled(
      'Constraints',
      seed.constraints.map((text) => ['-', text]),
    ),
    ...titled('Criteria', criteria),
    ...titled('Fields', fields.length > 0 ? fields : [['none yet']]),
  ];
}

function historyLines({ generations }: Lineage): Line[] {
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
