import { underlyingPhase } from '../../../interview/scoring/scoring';
import { shorten } from '../../../text/phrases';
import type { Evidence } from '../../../workspace/evidence';
import { askWithCode } from '../askWithCode';
import { Citation } from '../citation';
import { openQuestion } from '../lanes';
import { withoutInventedLinks } from '../links';
import { line, list } from '../shapes';
import type { ModelTurn } from '../tools';

const EARLIER_EXCHANGES = 3;

const INSTRUCTIONS = `Task: the user has asked you something instead of answering. Answer as a good colleague would, in a few plain sentences. Say what you mean with an example, or what the code does today; read it first if you have not seen it. If they ask what you would do, say so and why. Say when you do not know. Nothing that you say here is a decision.
evidence: the lines that show what you say about the code.`;

export async function answer(
  turn: ModelTurn,
  asked: string,
): Promise<{ text: string; evidence: Evidence[] }> {
  const { state } = turn;
  const phase = underlyingPhase(state.phase);
  const earlier = state.askedBack
    .filter((one) => one.round === state.rounds.length && one.answer !== undefined)
    .slice(-EARLIER_EXCHANGES)
    .map((one) => `The user asked: ${shorten(one.question, 300)}\nYou said: ${one.answer ?? ''}`);
  const open = [
    'question' in phase && openQuestion(phase.question),
    phase.name === 'confirming' && `You asked the user to confirm: ${phase.claim.text}`,
    phase.name === 'approving' &&
      `The user is reviewing this:\n${[phase.goal, ...(state.spec?.lines.map(({ text }) => text) ?? [])].join('\n')}`,
  ];
  const reply = await askWithCode(
    turn,
    {
      name: 'answer_to_user',
      instructions: INSTRUCTIONS,
      shape: { answer: line(900), evidence: list(Citation, 3) },
      request: [...open, ...earlier, `The user asks: ${shorten(asked, 2000)}`].filter(Boolean).join('\n'),
      isDone: ({ answer }) => answer !== '',
    },
    { check: ({ answer }) => (answer === '' ? 'answer is empty' : undefined) },
  );
  return { text: shorten(withoutInventedLinks(reply.answer, state), 1800), evidence: reply.evidence };
}
