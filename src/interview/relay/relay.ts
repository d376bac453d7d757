import { isShrug } from '../../language/substance';
import { shareWithin, topicWords } from '../../language/words';
import { refuseIfTooLong } from '../../session/checkReply';
import type { Prompt } from '../../session/prompt';
import type { Reply } from '../../session/reply';
import { Problem } from '../../text/problem';
import { DELEGATE, LATER, SKIP, UNKNOWN } from '../gates/gate';
import { type Interview, modelReadsProse } from '../log/state';
import { underlyingPhase } from '../scoring/scoring';
import { choiceIn, choiceNamed, isGateLabel, isYesOrNo, type Marked, type Offer } from './answerText';
import { ownQuestion, quotes } from './ownQuestion';
import type { RelaySession } from './RelaySession';

/** One call's answer. */
export interface Answer extends Marked {
  choice: string | undefined;
  edits: Reply['edits'];
  lastQuestion: string | undefined;
  /** The prompt that the call names. */
  promptId: string | undefined;
  /** The prompt that the caller had last been shown when it called. */
  toldPrompt: string | undefined;
}

/** Turns an answer into the engine's replies. Gives a notice for the caller, if there is one. */
export async function relay(
  session: RelaySession,
  answer: Answer,
  hasForms: boolean,
): Promise<string | undefined> {
  const { prompt } = await session.run();
  const isRepeat = repeats(session, answer, prompt);
  const notice = isRepeat
    ? 'That answer was already recorded. If it is meant for this prompt too, send it with prompt_id.'
    : await send(session, answer, prompt, hasForms);
  // These also complete a call that was cut short.
  if (answer.refined && session.view.prompt?.kind === 'refine') await session.reply({ choice: 'accept' });
  const kind = session.view.prompt?.kind;
  if (answer.closure && kind && kind !== 'restate' && kind !== 'finish')
    await session.reply({ choice: 'finish' });
  return notice;
}

async function send(session: RelaySession, answer: Answer, prompt: Prompt | null, hasForms: boolean) {
  const { source, autoConfirmed, lastQuestion, promptId, toldPrompt } = answer;
  const tooLong = refuseIfTooLong(answer.text) ?? refuseIfTooLong(lastQuestion);
  if (tooLong) throw tooLong;
  const reply = replyTo(prompt, answer);
  const isOwn = lastQuestion !== undefined && isOwnQuestion(lastQuestion, reply, prompt, session.state);
  if (reply.choice === undefined && reply.text !== undefined && isGateLabel(reply.text))
    throw new Problem('unknown-choice', `"${reply.text}" is not a choice just now. Nothing was recorded.`);
  if ((promptId ?? (isOwn ? prompt?.id : toldPrompt)) !== prompt?.id)
    throw new Problem('stale-prompt', 'The interview has moved on since that prompt. Nothing was recorded.');

  if (isOwn) {
    const question = ownQuestion(lastQuestion, session.state);
    const own = replyTo({ kind: 'question', choices: [SKIP, DELEGATE, UNKNOWN, LATER] }, answer);
    const hasReply = own.choice !== undefined || own.text !== undefined;
    // Where the server has a model, that one goes on leading. A correction at the review asks nothing new.
    const leads = !modelReadsProse(session.state) && question.concern.startsWith('agent:');
    await session.amend({
      type: 'ask',
      question,
      leads,
      ...(hasReply && { reply: { ...own, source, autoConfirmed } }),
    });
    await session.run();
    if (hasReply) session.lastAnswer = keyOf(answer);
    return confirmationNotice(session.state, answer);
  }
  if (reply.choice === undefined && reply.text === undefined && !answer.edits) return undefined;
  if (!session.view.prompt)
    throw new Problem(
      'finished',
      session.state.seed?.draft
        ? 'A draft was written, and no prompt is open. Send session_id alone to go on.'
        : 'The interview is finished. To reopen it, send last_question with the answer.',
    );
  // The person says this yes in the form that follows, where a proposal that they keep must already show as kept.
  if (hasForms && prompt?.kind === 'restate' && reply.choice === 'accept' && reply.text === undefined) {
    if (answer.edits) await session.reply({ edits: answer.edits });
    return undefined;
  }

  if (prompt?.kind === 'refine' && reply.choice === undefined && answer.refined)
    return sortAgain(session, answer);
  await session.reply({ ...reply, edits: answer.edits, source, autoConfirmed });
  session.lastAnswer = keyOf(answer);
  return confirmationNotice(session.state, answer);
}

/** An agent that holds Refine itself sends the pending answer again, sorted. Any other text would lose it. */
async function sortAgain(session: RelaySession, answer: Answer): Promise<string | undefined> {
  const { text = '', source, promptId, lastQuestion } = answer;
  const { phase } = session.state;
  const pending = 'answer' in phase ? phase.answer.text : '';
  if (text === pending) return undefined;
  if ((promptId ?? lastQuestion) === undefined && shareWithin(topicWords(pending), topicWords(text)) < 0.5) {
    throw new Problem(
      'needs-choice',
      'The last answer still awaits Refine. Settle it first, or send this text with the choice "rewrite" to replace it.',
    );
  }
  await session.reply({ choice: 'rewrite', text, source });
  session.lastAnswer = keyOf(answer);
  return 'The refined text took the place of the answer that awaited Refine.';
}

function replyTo(prompt: Offer | null, answer: Answer): Pick<Reply, 'choice' | 'text'> {
  if (answer.choice === undefined) return choiceIn(answer, prompt);
  const choice = (prompt && choiceNamed(answer.choice, prompt)?.id) ?? answer.choice;
  // Agents often send the label beside the id.
  const inText = choiceIn(answer, prompt);
  return inText.choice === choice ? inText : { choice, text: answer.text };
}

/** Otherwise `last_question` is the open prompt, in the agent's words or ours. */
function isOwnQuestion(asked: string, reply: Pick<Reply, 'choice'>, prompt: Prompt | null, state: Interview) {
  if (!prompt) return true;
  const fitsAnyQuestion = [SKIP, DELEGATE, UNKNOWN, LATER].some(({ id }) => id === reply.choice);
  if (prompt.kind === 'text' || (reply.choice !== undefined && !fitsAnyQuestion)) return false;
  const refined = 'answer' in state.phase ? [state.phase.answer.question.text] : [];
  return ![prompt.text, ...refined].some((question) => quotes(asked, question));
}

function repeats(session: RelaySession, answer: Answer, prompt: Prompt | null): boolean {
  const { text, promptId, toldPrompt } = answer;
  if (promptId !== undefined && promptId === prompt?.id) return false;
  const isSame = session.lastAnswer
    ? session.lastAnswer === keyOf(answer)
    : isLastInLog(answer, session.state);
  if (!isSame) return false;
  if (!prompt || (promptId ?? toldPrompt) !== prompt.id) return true;
  // A bare choice, a yes or a shrug may honestly answer two prompts running.
  if (text === undefined || replyTo(prompt, answer).text === undefined) return false;
  return answer.lastQuestion !== undefined || !(isYesOrNo(text) || isShrug(text));
}

const keyOf = ({ text, source, autoConfirmed, choice, lastQuestion, edits }: Answer) =>
  JSON.stringify([text, source, autoConfirmed, choice, lastQuestion, edits]);

/** For the first call after a restart. */
function isLastInLog({ text, lastQuestion }: Answer, state: Interview): boolean {
  const phase = underlyingPhase(state.phase);
  const last =
    'reading' in phase
      ? {
          question: phase.answer.question.text,
          answer: [phase.answer.text, ...phase.reading.additions].join('\n'),
        }
      : state.rounds.slice(1).at(-1);
  if (!last || text === undefined || phase.name === 'collecting' || phase.name === 'editing') return false;
  return (
    `\n${last.answer}`.endsWith(`\n${text}`) &&
    (lastQuestion === undefined || quotes(lastQuestion, last.question))
  );
}

function confirmationNotice({ phase }: Interview, { text, autoConfirmed }: Answer): string | undefined {
  const awaitsConfirmation = autoConfirmed && phase.name === 'confirming' && phase.claim.text === text;
  return awaitsConfirmation ? 'No manifest states all of that, so the user must confirm it.' : undefined;
}
