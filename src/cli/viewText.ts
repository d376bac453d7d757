// The parts of a view as plain text, which the commands and the MCP server share.
import type { LaneAdvice } from '../interview/ledger/advice';
import type { View } from '../interview/view/view';
import type { Line, Lines, Prompt } from '../session/prompt';
import type { Evidence } from '../workspace/evidence';

export const citation = ({ file, line, quote }: Evidence) => `${file}:${line}  ${quote}`.trim();
export const paragraphs = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join('\n\n');
export const titled = (title: string, lines: readonly string[]) =>
  lines.length > 0 &&
  [`${title}:`, ...lines.map((line) => `  ${line.replaceAll('\n', '\n    ')}`)].join('\n');

export const sectionsText = (sections: Prompt['sections'] = []) =>
  sections.map(({ title, items }) =>
    titled(
      title,
      items.map((item) => `- ${item}`),
    ),
  );

/** What a line's text does not say: its place, how it is checked, what it replaces, and whether it is only proposed. */
function lineText({ id, text, field, evidence, criterion, replaces = [], proposal }: Line): string {
  const check = criterion?.command ?? (criterion?.byPerson ? 'checked by a person' : 'no command yet');
  return [
    `[${id}] ${field ? `${field.name} (${field.type}${field.required ? '' : ', optional'}): ` : ''}${text}`,
    evidence && !text.startsWith(`${evidence.file}:`) && `${evidence.file}:${evidence.line}`,
    criterion && `${criterion.guards ? 'Holds today' : 'New behaviour'}; ${check}`,
    ...replaces.map((earlier) => `Replaces: ${earlier.text}`),
    proposal && `A proposal from the code. Unless you keep it, the seed only notes: ${proposal.asContext}`,
  ]
    .filter(Boolean)
    .join('\n');
}

const linesText = ({ sections, lines }: Lines) =>
  sections.map(({ id, title, binds }) =>
    titled(
      `${title} (${binds ? 'binds' : 'does not bind'})`,
      lines.filter(({ section }) => section === id).map(lineText),
    ),
  );

/** Every line that will be written, each with the id that an edit names. */
export function specText(spec: NonNullable<Prompt['spec']>): string {
  return paragraphs(`[title] ${spec.title}\n[goal] ${spec.goal}`, ...linesText(spec));
}

const MOST_REPLACEABLE = 5;

/** What is to be approved. */
function proposalText({ spec, reading, proposal, sections }: Prompt): string {
  if (spec) return paragraphs(specText(spec), ...sectionsText(sections), spec.diff?.trimEnd());
  if (!reading) return paragraphs(proposal && `  ${proposal}`, ...sectionsText(sections));
  const earlier = reading.replaceable.slice(0, MOST_REPLACEABLE).map(({ id, text }) => `[${id}] ${text}`);
  return paragraphs(
    ...linesText(reading),
    titled('Not recorded', reading.leftOut),
    titled('Earlier lines that this might replace', earlier),
  );
}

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
    proposalText(prompt),
    titled('Evidence', prompt.evidence.map(citation)),
    titled('Links', prompt.links?.map(({ title, url }) => `${title}  ${url}`) ?? []),
    prompt.prefill && titled('It now reads', [prompt.prefill]),
    prompt.multiple && 'Several can be picked together.',
    choices.join('\n'),
  );
}

export function ledgerText(entries: View['ledger']): string | false {
  const lines = entries.map(({ id, kind, text, evidence, autoConfirmed }) => {
    const place = evidence
      ? ` (${evidence.file}:${evidence.line}${autoConfirmed ? ', auto-confirmed' : ''})`
      : '';
    return `${id.padEnd(5)} ${kind.padEnd(13)} ${text}${place}`;
  });
  return titled('Recorded', lines);
}

/** A lane with nothing to say takes no room. If none ran, the reasons stand in for the advice. */
function adviceLines(lanes: LaneAdvice[]): string[] {
  if (lanes.every(({ status }) => status === 'not-run'))
    return [...new Set(lanes.flatMap(({ reason }) => reason ?? []))];
  return lanes.flatMap(({ lane, notes }) =>
    notes.map(({ text, evidence, links = [] }) =>
      [`${lane}: ${text}`, evidence && citation(evidence), ...links.map(({ url }) => url)]
        .filter(Boolean)
        .join('\n'),
    ),
  );
}

/** What stands beside the prompt: advice, the lateral review, terms and notices. */
export function asidesText({ advice, review, glossary, notices }: View): string {
  return paragraphs(
    Array.isArray(advice) && titled('Advice', adviceLines(advice)),
    Array.isArray(review) && titled('A second opinion', adviceLines(review)),
    titled(
      'Terms',
      glossary.map(({ term, explanation = '' }) => `${term}: ${explanation}`),
    ),
    titled('Notices', notices),
  );
}
