import type { Difference, EvolutionView, GenerationView, ReportView } from '../../evolution/view/view';
import { oneLine } from '../../text/phrases';
import { promptText } from '../viewText';

const MARKS: Record<Difference['how'], string> = { added: '+', changed: '~', removed: '-', rejected: 'x' };

function differenceLines({ what, how, text, before, source }: Difference): string[] {
  const label = how === 'rejected' ? 'rejected' : what;
  const line = `${MARKS[how]} ${label}: ${oneLine(text)}${source === 'model' ? ' [not reviewed]' : ''}`;
  return before === undefined ? [line] : [line, `    was: ${oneLine(before)}`];
}

const resultOf = ({ status, label }: GenerationView['criteria'][number]) =>
  status === 'regressed' ? status : (label ?? status);

/** "2 passed, 1 no test yet" */
function tallyOf(results: readonly string[]): string {
  return [...new Set(results)]
    .map((kind) => `${results.filter((each) => each === kind).length} ${kind}`)
    .join(', ');
}

/** Of an earlier generation only the changes are spelt out, since its questions and results are past. */
function generationText(generation: GenerationView, isLast: boolean): string {
  const { number, path, similarityText, draft, differences, questions, criteria, evaluated } = generation;
  const facts = [path, similarityText && `similarity ${similarityText}`, draft && 'draft'].filter(Boolean);
  const checked = criteria.filter(({ status }) => status !== 'unchecked');
  const lines = [
    ...differences.flatMap(differenceLines),
    ...(number > 1 && differences.length === 0 ? ['no changes'] : []),
    ...questions
      .filter(({ status, isAboutFailure }) => isLast && status === 'open' && !isAboutFailure)
      .map(({ text }) => `? open: ${oneLine(text)}`),
    ...(isLast
      ? checked.map((criterion) => `${resultOf(criterion)}: ${oneLine(criterion.description)}`)
      : []),
    ...(!isLast && evaluated && checked.length > 0 ? [`criteria: ${tallyOf(checked.map(resultOf))}`] : []),
  ];
  return [`Generation ${number} (${facts.join(', ')})`, ...lines.map((line) => `  ${line}`)].join('\n');
}

/** What the build does that is not settled, each at its line. Empty when there is nothing. */
export function reportsText(reports: readonly ReportView[]): string {
  const lines = reports.flatMap(({ title, status, text, against, evidence, note }) => [
    `  ${evidence.file}:${evidence.line}  ${title} (${status === 'open' ? 'open' : 'sent back'}): ${oneLine(text)}`,
    ...(against ? [`    The seed says: ${oneLine(against)}`] : []),
    ...(note ? [`    Note: ${oneLine(note)}`] : []),
  ]);
  return lines.length > 0 ? ['In the build:', ...lines].join('\n') : '';
}

export function lineageText(view: EvolutionView): string {
  const { generations, prompt, lateralReview } = view;
  const notes = lateralReview?.flatMap(({ lane, notes }) => notes.map(({ text }) => `  ${lane}: ${text}`));
  const ways =
    prompt && `--prompt ${prompt.id} --choice ID${prompt.acceptsText ? ' and/or --text TEXT' : ''}`;
  const ending = prompt
    ? [
        `Generation ${view.generation + 1}. ${view.stage ?? ''}`,
        promptText(prompt),
        `To reply, run the same command with: ${ways ?? ''}`,
      ]
    : [
        reportsText(view.reports),
        [`${view.headline}: ${view.explanation}`, view.read && `Read: ${view.read}.`, `Next: ${view.next}`]
          .filter(Boolean)
          .join('\n'),
        view.outcome === 'stagnated' &&
          !lateralReview &&
          'For other ways to look at it, run the command with --status --advice.',
      ];
  return [
    ...generations.map((generation) => generationText(generation, generation === generations.at(-1))),
    notes && ['Lateral review:', ...(notes.length > 0 ? notes : ['  It found nothing.'])].join('\n'),
    view.notices.map((notice) => `! ${notice}`).join('\n'),
    ...ending,
  ]
    .filter(Boolean)
    .join('\n\n');
}
