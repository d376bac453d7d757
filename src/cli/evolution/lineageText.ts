import type { Difference, EvolutionView, GenerationView } from '../../evolution/view/view';
import { capitalise, oneLine } from '../../text/phrases';
import { promptText } from '../viewText';

const MARKS: Record<Difference['how'], string> = { added: '+', changed: '~', removed: '-', rejected: 'x' };

function differenceLines({ what, how, text, before, source }: Difference): string[] {
  const label = how === 'rejected' ? 'rejected' : what;
  const line = `${MARKS[how]} ${label}: ${oneLine(text)}${source === 'model' ? ' [not reviewed]' : ''}`;
  return before === undefined ? [line] : [line, `    was: ${oneLine(before)}`];
}

function generationText(generation: GenerationView, isLast: boolean): string {
  const { number, path, similarityText, draft, differences, questions, criteria, evaluated } = generation;
  const facts = [path, similarityText && `similarity ${similarityText}`, draft && 'draft'].filter(Boolean);
  const lines = [
    ...differences.flatMap(differenceLines),
    ...(number > 1 && differences.length === 0 ? ['no changes'] : []),
    ...questions.filter(({ status }) => status === 'open').map(({ text }) => `? open: ${oneLine(text)}`),
    ...criteria
      .filter(({ status }) => status !== 'unchecked' && (evaluated || (isLast && status !== 'passed')))
      .map(({ status, description }) => `${status}: ${oneLine(description)}`),
  ];
  return [`Generation ${number} (${facts.join(', ')})`, ...lines.map((line) => `  ${line}`)].join('\n');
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
        [`${capitalise(view.outcome)}: ${view.reason}`, view.note, `Next: ${view.next}`]
          .filter(Boolean)
          .join('\n'),
        view.outcome === 'stagnated' &&
          !lateralReview &&
          'For the lateral review, run the command with --status --advice.',
      ];
  return [
    ...generations.map((generation) => generationText(generation, generation === generations.at(-1))),
    notes && ['Lateral review:', ...(notes.length > 0 ? notes : ['  It found nothing.'])].join('\n'),
    ...ending,
  ]
    .filter(Boolean)
    .join('\n\n');
}
