import { TEXT_LIMIT } from '../text/limit';
import { shorten, typedText } from '../text/phrases';
import { Problem } from '../text/problem';
import type { Input } from './gate';
import type { Choice, Prompt } from './prompt';
import type { LineEdit, Reply, Surface } from './reply';

/** These leave the prompt, so a text sent with one would be lost. */
const EXITS = ['finish', 'back'];

/** A question's own options have one letter each. */
const isOption = ({ id }: Choice): boolean => id.length === 1;

export function refuseIfTooLong(text: string | undefined): Problem | undefined {
  if (text === undefined || text.length <= TEXT_LIMIT) return undefined;
  const limit = TEXT_LIMIT.toLocaleString('en');
  return new Problem(
    'too-long',
    `The text is past the limit of ${limit} characters. Shorten it, or give it in parts.`,
  );
}

/** Gives a reply as its gate reads it, or the reason why it does not fit the open prompt. */
export function checkReply(
  prompt: Prompt | undefined,
  reply: Reply,
  surface: Surface,
  { takesFacts = false } = {},
): Input | Problem {
  const tooLong = refuseIfTooLong([reply, ...(reply.edits ?? [])].map(({ text }) => text ?? '').join(''));
  if (tooLong) return tooLong;
  if (prompt?.id !== reply.promptId) {
    const now = prompt ? `The open prompt is ${prompt.id}.` : 'No prompt is open.';
    return new Problem(
      'stale-prompt',
      `That prompt was already answered, or never asked. ${now} Nothing was recorded.`,
    );
  }
  const { source = 'user', autoConfirmed } = reply;
  const text = typedText(reply.text);
  const { edits = [] } = reply;
  const ids = [...new Set(reply.choice?.split(',').map((id) => id.trim()))];
  const choices = prompt.choices.filter(({ id }) => ids.includes(id));
  const [choice] = choices;
  const pickOne = `Pick one of: ${prompt.choices.map(({ id }) => id).join(', ')}`;
  if (choices.length < ids.length)
    return new Problem('unknown-choice', `That is not a choice here. ${pickOne}.`);
  if (choices.length > 1 && !choices.every(isOption))
    return new Problem('unknown-choice', `Only a question's own options can be picked together. ${pickOne}.`);
  const badEdit = refuseEdits(prompt, edits, choice, text);
  if (badEdit) return badEdit;
  if (!choice && text === undefined && edits.length === 0)
    return new Problem(
      'empty-reply',
      `The reply is empty. ${pickOne}${prompt.acceptsText ? '; or give a text' : ''}.`,
    );
  if (source !== 'user' && !takesFacts)
    return new Problem('needs-user', 'Only the user can answer this prompt. Put it to them.');
  // At Refine a text may come with the choice that says where it belongs.
  const takesText = prompt.acceptsText || prompt.kind === 'refine';
  if (text !== undefined && (!takesText || EXITS.includes(choice?.id ?? ''))) {
    const remedy = prompt.acceptsText ? 'Send the text alone, or the choice alone.' : `${pickOne}.`;
    return new Problem('needs-choice', `A text would be lost here. ${remedy}`);
  }
  return { choice, choices, edits, text, source, autoConfirmed, surface };
}

function refuseEdits(
  prompt: Prompt,
  edits: LineEdit[],
  choice: Choice | undefined,
  text: string | undefined,
): Problem | undefined {
  if (edits.length === 0) return undefined;
  const refusal = (message: string) => new Problem('bad-edit', `${message} Nothing was recorded.`);
  const shown = prompt.spec ?? prompt.reading;
  if (!shown) return refusal('Lines can be edited only at Refine and at the review.');
  if (text !== undefined || (choice && choice.id !== 'accept'))
    return refusal('Send edits alone, or with accept.');
  const lines = new Set(shown.lines.map(({ id }) => id));
  const sections = shown.sections.filter(({ open }) => open).map(({ id }) => id);
  for (const edit of edits) {
    const isHeading = prompt.spec !== undefined && (edit.id === 'title' || edit.id === 'goal');
    if (isHeading && (edit.remove || edit.section !== undefined))
      return refusal(`The ${edit.id} can only be reworded.`);
    if (!isHeading && !lines.has(edit.id))
      return refusal(`There is no line "${shorten(edit.id, 40)}". Use an id that the prompt shows.`);
    if (edit.section !== undefined && !sections.includes(edit.section))
      return refusal(`A line can be moved to: ${sections.join(', ')}.`);
    if (edit.text !== undefined && typedText(edit.text) === undefined)
      return refusal(`The text for ${edit.id} is empty. Write one, or remove the line.`);
  }
  return undefined;
}
