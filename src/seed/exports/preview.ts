import { capitalise, listed } from '../../text/phrases';
import type { LatestResult } from '../../verify/results';
import { tagsOf } from '../../verify/tags';
import { isFlagged, labelOf } from '../../verify/verdict';
import type { SeedNews } from '../files/seedNews';
import { entryFinder, type SeedItem } from '../items';
import { constraintsByKind } from '../nonGoals';
import { originOf } from '../provenance';
import type { Criterion, Seed } from '../schema';
import { describeState, scoreOf } from '../standing';
import { traceOf } from '../traceOf';
import { markedStale } from './codeOutline';
import { bullets, code, inline, numbered, page, paragraphs, section } from './markdown';
import { guidance } from './markdownBrief';
import { outlineOf } from './outline';

const SIGNS = { passed: '✓', failed: '✗', unverified: '○' };

/** The seed for its owner to read: the brief, with each result and source, and the interview behind it. */
export function previewOf(
  seed: Seed,
  news: SeedNews = { results: [], citations: [], goneFiles: [] },
): string {
  const outline = outlineOf(seed, news);
  const trace = traceOf(seed);
  const entryOf = entryFinder(seed);
  const stale = new Set(news.citations.filter(({ now }) => !now).map(({ item }) => item.text));
  const sourced = (kind: SeedItem['kind'], text: string) => {
    const entry = entryOf(kind, text);
    const line = trace ? `${inline(text)} *(${entry ? originOf(entry) : 'no source'})*` : inline(text);
    return stale.has(text) ? markedStale(line) : line;
  };
  const tags = tagsOf(seed);
  const criteria = seed.acceptance_criteria.map((criterion, index) =>
    [
      sourced('criterion', criterion.description),
      checkLine(criterion, tags[index], news.results[index]),
    ].join('\\\n    '),
  );
  const rounds = (trace?.rounds ?? []).map(({ number, question, answer }) =>
    paragraphs(`**${number === 0 ? 'The idea' : `${number}. ${inline(question)}`}**`, `> ${inline(answer)}`),
  );
  const { requirements } = constraintsByKind(seed);
  return page(
    `# ${outline.title}`,
    outline.goal,
    `**${capitalise(describeState(seed, news))}** · ${scoreOf(seed)}`,
    section('## Acceptance criteria', numbered(criteria)),
    section('## Requirements', bullets(requirements.map((text) => sourced('constraint', text)))),
    section('## Non-goals', bullets(outline.nonGoals)),
    section('## Left to the builder', bullets(outline.leftToBuilder)),
    ...guidance(outline),
    section('## How it works today', bullets(outline.today)),
    section('## Places to change', numbered(outline.places)),
    section('## Terms', bullets(outline.terms)),
    section('## The interview', ...rounds),
  );
}

function checkLine(criterion: Criterion, tag: string | undefined, result: LatestResult | undefined): string {
  const wasChecked = result && result.outcome !== 'not-run' && result.outcome !== 'needs-person';
  return [
    wasChecked && `**${SIGNS[isFlagged(result) ? 'failed' : result.status]} ${labelOf(result)}**`,
    wasChecked && result.status !== 'passed' && inline(result.reason),
    wasChecked && isFlagged(result) && inline(result.proof?.reason ?? ''),
    tag && criterion.verify_command ? `Tag ${code(tag)}` : checkOf(criterion),
  ]
    .filter(Boolean)
    .join(' · ');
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
