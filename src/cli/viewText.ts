import { figure } from '../ambiguity/gate';
import type { LaneAdvice } from '../interview/ledger/advice';
import type { Listing, View } from '../interview/view/view';
import type { Prompt } from '../session/prompt';
import type { Evidence } from '../workspace/evidence';

const citation = ({ file, line, quote }: Evidence) => `${file}:${line}  ${quote}`.trim();
export const paragraphs = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join('\n\n');
const titled = (title: string, lines: readonly string[]) =>
  lines.length > 0 &&
  [`${title}:`, ...lines.map((line) => `  ${line.replaceAll('\n', '\n    ')}`)].join('\n');

export const sectionsText = (sections: Prompt['sections'] = []) =>
  sections.map(({ title, items }) =>
    titled(
      title,
      items.map((item) => `- ${item}`),
    ),
  );

/** `keyOf` gives what a person types to pick a choice: its number at a terminal prompt, or else its id. */
export function promptText(
  prompt: Prompt,
  keyOf: (id: string, index: number) => string = (id) => id,
): string {
  const choices = prompt.choices.map(
    ({ id, label, recommended }, index) =>
      `  [${keyOf(id, index)}] ${label}${recommended ? ' (recommended)' : ''}`,
  );
  return paragraphs(
    prompt.notice && `! ${prompt.notice}`,
    [prompt.text, prompt.why && `(${prompt.why})`].filter(Boolean).join('\n'),
    prompt.proposal && `  ${prompt.proposal}`,
    titled('Evidence', prompt.evidence.map(citation)),
    titled('Links', prompt.links?.map(({ title, url }) => `${title}  ${url}`) ?? []),
    ...sectionsText(prompt.sections),
    prompt.prefill && titled('It now reads', [prompt.prefill]),
    choices.join('\n'),
  );
}

export function scoreText({ score }: View): string | undefined {
  if (!score) return undefined;
  const clarities = score.dimensions.map(({ name, clarity }) => `${name} ${clarity.toFixed(2)}`).join(', ');
  const author = score.estimate
    ? `an estimate by the ${score.author} interviewer`
    : `rated by ${score.author}`;
  return `Ambiguity ${figure(score.ambiguity, score.threshold)}, needs ${figure(score.threshold)} (${clarities}; ${author})`;
}

export function ledgerText(entries: View['ledger']): string | false {
  const lines = entries.map(({ id, kind, text, evidence, autoConfirmed }) => {
    const place = evidence
      ? ` (${evidence.file}:${evidence.line}${autoConfirmed ? ', auto-confirmed' : ''})`
      : '';
    return `${id.padEnd(5)} ${kind.padEnd(13)} ${text}${place}`;
  });
  return titled('Ledger', lines);
}

function laneLines({ lane, status, reason, notes }: LaneAdvice): string[] {
  if (notes.length === 0) return [`${lane}: ${status.replace('-', ' ')}${reason ? ` (${reason})` : ''}`];
  return notes.map(({ text, evidence, links = [] }) =>
    [`${lane}: ${text}`, evidence && citation(evidence), ...links.map(({ url }) => url)]
      .filter(Boolean)
      .join('\n'),
  );
}

/** What stands beside the prompt: advice, the lateral review, terms and notices. */
export function asidesText({ advice, review, glossary, notices }: View): string {
  return paragraphs(
    Array.isArray(advice) && titled('Advice', advice.flatMap(laneLines)),
    Array.isArray(review) && titled('Lateral review', review.flatMap(laneLines)),
    titled(
      'Terms',
      glossary.map(({ term, explanation = '' }) => `${term}: ${explanation}`),
    ),
    titled('Notices', notices),
  );
}

export function viewText(view: View): string {
  const { id, prompt, score, seed } = view;
  return paragraphs(
    [`${view.title} (${id}, ${view.projectType})`, scoreText(view)].filter(Boolean).join('\n'),
    ledgerText(view.ledger),
    prompt?.kind !== 'finish' && titled('Blocking the gate', score?.blockers ?? []),
    prompt && promptText(prompt),
    asidesText(view),
    prompt &&
      `Reply with: ouroboros-interview reply ${id} --prompt ${prompt.id} --choice ID${prompt.acceptsText ? ' and/or --text TEXT' : ''}`,
    view.working &&
      `It was stopped in mid-step, or is running elsewhere. To go on: ouroboros-interview reply ${id}`,
    seed && `Written: ${seed}`,
    view.next,
  );
}

export function listText(listings: readonly Listing[]): string {
  if (listings.length === 0)
    return 'There are no interviews here yet. Start one with: ouroboros-interview interview';
  return listings
    .map(
      ({ id, status, ambiguity, title, problem }) =>
        `${id}  ${status.padEnd(7)} ${ambiguity?.toFixed(2) ?? '   -'}  ${problem ?? title}`,
    )
    .join('\n');
}
