// An interview as plain text.
import { figure } from '../../ambiguity/gate';
import { BUILT_IN } from '../../interview/log/state';
import type { Listing, View } from '../../interview/view/view';
import { counted } from '../../text/phrases';
import { asidesText, citation, ledgerText, paragraphs, promptText, titled } from '../viewText';

const MOST_PLACES = 5;

export function scoreText({ score }: View): string | undefined {
  if (!score) return undefined;
  const clarities = score.dimensions.map(({ name, clarity }) => `${name} ${clarity.toFixed(2)}`).join(', ');
  const author = score.estimate ? "a checklist's estimate" : `rated by ${score.author}`;
  return `Ambiguity ${figure(score.ambiguity, score.threshold)}, needs ${figure(score.threshold)} (${clarities}; ${author})`;
}

/** How long the interview will be, and which checklists it draws on. */
export function planText({ size, questionSets }: View): string {
  const sets = questionSets.map(({ name }) => name).join(', ');
  return [size?.text, sets && `Questions for: ${sets}`].filter(Boolean).join('\n');
}

/** What was found in the code, and every file that a model was sent. With no findings, the search's best places. */
export function codeText({ study, places }: View): string {
  const findings = (study?.findings ?? []).map(
    ({ id, text, evidence }) => `[${id}] ${text} (${evidence.file}:${evidence.line})`,
  );
  const related = places.slice(0, MOST_PLACES).map(({ file, line, why }) => `${file}:${line}  ${why}`);
  return paragraphs(
    titled('How it works today', findings) || titled('Related code', related),
    titled(
      'Sent to the model',
      study?.files.map(({ file, lines }) => `${file} (${counted(lines, 'line')})`) ?? [],
    ),
  );
}

/** The Finish prompt lists this itself. */
export function whatIsLeftText({ decisions, missing, prompt }: View): string | false {
  const open = decisions.map(
    ({ id, title, weighty, current }) =>
      `[${id}] ${title}${current ? ' (now)' : weighty ? '' : ' (optional)'}`,
  );
  return prompt !== null && prompt.kind !== 'finish' && titled('Still to decide', [...open, ...missing]);
}

/** The answers to what the user has asked at the open prompt. */
export function answersText({ askedBack, rounds }: View): string[] {
  const lastRound = rounds.at(-1)?.number ?? -1;
  return askedBack
    .filter(({ round }) => round > lastRound)
    .map(({ question, answer, evidence }) =>
      [
        `You asked: ${question}`,
        answer ?? 'It has no answer yet.',
        ...evidence.map((cited) => `  ${citation(cited)}`),
      ].join('\n'),
    );
}

function howToReply({ id, prompt, undo, interviewer, masked }: View): string | undefined {
  if (!prompt) return undefined;
  const command = `ouroboros-interview reply ${id}`;
  const choice = prompt.multiple ? 'ID,ID' : 'ID';
  const sections = (prompt.spec ?? prompt.reading)?.sections.flatMap(({ id, open }) => (open ? id : []));
  return [
    `Reply with: ${command} --prompt ${prompt.id} --choice ${choice}${prompt.acceptsText ? ' and/or --text TEXT' : ''}`,
    sections && `Change lines with: ${command} --prompt ${prompt.id} --edits '[{"id": "ID", "text": "…"}]'`,
    sections &&
      `  In place of "text": "remove": true, ${prompt.spec ? '"keep": true' : '"replaces": ["ID"]'}, or "section": one of ${sections.join(', ')}`,
    interviewer !== BUILT_IN && `Give the model's flags each time, so that ${interviewer} goes on.`,
    undo && `Undo ${undo} with: ${command} --do undo`,
    masked.length > 0 && 'If a masked text is no secret, send it again with --keep-secrets.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function interviewText(view: View): string {
  const { id, prompt, seed } = view;
  return paragraphs(
    [`${view.title} (${id})`, scoreText(view), prompt && planText(view)].filter(Boolean).join('\n'),
    // The specification says all that these two would.
    !prompt?.spec && codeText(view),
    !prompt?.spec && ledgerText(view.ledger),
    whatIsLeftText(view),
    ...answersText(view),
    prompt && promptText(prompt),
    asidesText(view),
    howToReply(view),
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
    .map(({ id, status, ambiguity, estimate, title, problem }) => {
      const score = ambiguity === null ? '   -' : `${ambiguity.toFixed(2)}${estimate ? ' est.' : ''}`;
      return `${id}  ${status.padEnd(7)} ${score.padEnd(9)}  ${problem ?? title}`;
    })
    .join('\n');
}
