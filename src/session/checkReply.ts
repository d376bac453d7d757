import { TEXT_LIMIT } from '../text/limit';
import { typedText } from '../text/phrases';
import { Problem } from '../text/problem';
import type { Input } from './gate';
import type { Prompt } from './prompt';
import type { Reply, Surface } from './reply';

/** These leave the prompt, so a text sent with one would be lost. */
const EXITS = ['finish', 'back'];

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
  const tooLong = refuseIfTooLong(reply.text);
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
  const choice = prompt.choices.find(({ id }) => id === reply.choice);
  const pickOne = `Pick one of: ${prompt.choices.map(({ id }) => id).join(', ')}`;
  if (reply.choice !== undefined && !choice)
    return new Problem('unknown-choice', `That is not a choice here. ${pickOne}.`);
  if (!choice && text === undefined)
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
  return { choice, text, source, autoConfirmed, surface };
}
