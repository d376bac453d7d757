import { type Dimension, dimensionsOf } from '../../ambiguity/policy';
import { QUESTIONS_BY_SIZE } from '../../interview/ledger/agenda';
import { answerCount, type Interview, projectTypeOf, sizeOf } from '../../interview/log/state';
import { ceilingsOf } from '../../interview/scoring/ceilings';
import { fenced } from '../../llm/fence';
import { ADDRESS } from '../../llm/links';
import { shorten } from '../../text/phrases';

const MOST_REFERENCES = 3;

/** How a model can lift each ceiling. */
const NEEDS: Record<Dimension, string> = {
  goal: 'an answer about "behaviour"',
  constraint:
    'an answer that rules something out or sets a limit, as a well-worded option of any question does',
  success: 'a second answer about "behaviour" that is a whole sentence with no vague word',
  context: 'an answer to a question that cites code',
};

/** Where the interview stands, for the model that plans its next questions. */
export function planningRequest(state: Interview): string {
  const { agenda, phase, wantedDecision, header } = state;
  const onScreen = phase.name === 'asking' ? phase.question.concern : undefined;
  const decisions = agenda.map(({ id, title, weighty, note, question }) => {
    const queued =
      question &&
      `\n  ${id === onScreen ? 'On screen now' : 'Queued'}: ${question.text} (${question.options.map(({ label }) => label).join(' | ')})`;
    return `- ${id}${weighty ? ' (weighty)' : ''}: ${title}. ${note ?? ''}${queued ?? ''}`;
  });
  const ceilings = ceilingsOf(state, { estimate: false });
  const needs = dimensionsOf(projectTypeOf(state)).filter(
    (name) => ceilings[name].clarity < 1 - header.policy.threshold,
  );
  return [
    decisions.length > 0 &&
      `Your open decisions, not yet updated for the latest answer:\n${decisions.join('\n')}`,
    onScreen !== undefined &&
      'Keep the decision that is on screen in your list, unless the latest answer has settled it.',
    wantedDecision !== undefined && `The user wants "${wantedDecision}" next. Write its question.`,
    lengthSoFar(state),
    needs.length > 0 &&
      `Before the interview can close, code still needs these, which good questions usually bring by themselves: ${needs.map((name) => NEEDS[name]).join('; ')}.`,
    referencesOf(state),
  ]
    .filter(Boolean)
    .join('\n');
}

export function lengthSoFar(state: Interview): string {
  const { chosenSize, judgedSize } = state;
  const size = chosenSize
    ? ` The user wants this treated as a ${chosenSize} change.`
    : judgedSize
      ? ` The change is ${judgedSize} in size.`
      : '';
  const answered = answerCount(state);
  const room = Math.max(0, QUESTIONS_BY_SIZE[sizeOf(state) ?? 'usual'] - answered);
  return `Questions answered so far: ${answered}.${size} Room for more: ${room}.`;
}

/** References never change the first question. Of an address only the host is sent, since the rest may hold a token. */
function referencesOf({ rounds, references }: Interview): string {
  const hostOf = (address: string) => (URL.canParse(address) ? new URL(address).hostname : '');
  const lines = (rounds.length > 1 ? references : [])
    .slice(-MOST_REFERENCES)
    .map(({ label, excerpt = '' }) =>
      shorten(`${label} ${excerpt}`.replace(ADDRESS, hostOf).replace(/(?<=\.[a-z]{2,12})[/?]\S+/g, ''), 240),
    );
  return lines.length > 0
    ? `These are no requirements. Use them only to ask "like this, or unlike it?"\n${fenced('references', lines.join('\n'))}`
    : '';
}
