import { PROTOCOL_CONCERNS } from '../../interview/concerns';
import type { Entry } from '../../interview/ledger';
import type { Interview } from '../../interview/state';
import { capitalise, listed, oneLine, sentences } from '../../text/phrases';
import { shareWithin, topicWords } from '../../text/words';
import { anyOf, withoutStop } from './english';
import { VAGUE_PREFIX } from './questions/vagueQuestions';
import { situationOf, type Situation } from './situation';

const MOST_DECISIONS = 2;
const MOST_NON_GOALS = 3;
const LONGEST_CLAUSE = 150;

/** A capital is kept unless the word is plainly no name. */
const ORDINARY = new RegExp(
  `^(?:${anyOf(`a an the it its each every all any no not only one this that there they we our my people staff anyone everyone
    someone nothing when if on in at for with without after before use add let show send keep make build create allow
    support include also data multiple more other`)}|[a-z]+(?:[^isu]s|ing|ed|ion|ment|ly|al|ic|ive))$`,
);

/** The idea, its main decisions and its non-goals, in one sentence. */
export function restate(state: Interview): string {
  const situation = situationOf(state);
  const roundsOf = (concern: string) =>
    state.rounds.filter((round) => round.concern === concern).map(({ number }) => number);
  const own = state.ledger.filter(
    ({ inherited, kind }) => !inherited && kind !== 'open-question' && kind !== 'assumption',
  );
  const within = (rounds: number[]) => own.filter(({ round }) => rounds.includes(round ?? -1));
  const inside = (text: string) => lowered(asClause(text), situation);

  const wording = within(roundsOf(PROTOCOL_CONCERNS.wording).slice(-1));
  const added = within(roundsOf(PROTOCOL_CONCERNS.missingScope));
  const base =
    wording.length > 0
      ? wording.map(({ quote }, index) => (index ? inside(quote) : asClause(quote))).join('; ')
      : opening(situation);
  const carried = topicWords(base);
  const isNew = ({ text }: Entry) => shareWithin(topicWords(text), carried) < 0.8;
  const isNonGoal = ({ kind }: Entry) => kind === 'non-goal';

  // The user's own wording is complete as it stands, but for scope that they have added.
  const chosen =
    wording.length > 0
      ? []
      : situation.settled.filter(
          (entry) =>
            !entry.inherited && !added.includes(entry) && entry.text.length <= LONGEST_CLAUSE && isNew(entry),
        );
  const decisions = chosen.filter(
    ({ kind, dimension, fields, concern }) =>
      kind === 'decision' && dimension === 'goal' && !fields?.length && !concern?.startsWith(VAGUE_PREFIX),
  );
  const clauses = [
    ...decisions.slice(0, MOST_DECISIONS),
    ...added.filter((entry) => !isNonGoal(entry) && isNew(entry)),
  ];
  const nonGoals = [
    ...chosen.filter(isNonGoal).slice(0, MOST_NON_GOALS),
    ...added.filter(isNonGoal).filter(isNew),
  ];

  const parts = clauses.map(({ text }) => inside(text));
  const excluded = listed(nonGoals.map(({ text }) => inside(text)));
  const isEnglish = !/[^\p{sc=Latin}\P{L}]/u.test(base + parts.join('') + excluded);
  const isPlain = isEnglish && !parts.some((part) => /[,;]| and /.test(part));
  const details = isPlain ? listed(parts) : parts.join('; ');
  return [
    capitalise(base),
    details && `${base.includes(':') ? ';' : ':'} ${details}`,
    excluded &&
      (isEnglish ? `${isPlain ? ',' : ';'} leaving out ${excluded}` : ` (out of scope: ${excluded})`),
    '.',
  ].join('');
}

function opening(situation: Situation): string {
  const { parent } = situation.state.header;
  const { headline } = situation.subject;
  if (!parent) return headline;
  // What the earlier goal left out may be just what is wanted now. Its non-goals stay among the constraints.
  const earlier = asClause(parent.goal.replace(/[;,] leaving out .*| \(out of scope: .*/s, ''));
  return `${earlier}; and now ${lowered(headline, situation)}`;
}

/** No full stop inside or after, so that it can stand within a sentence. */
function asClause(text: string): string {
  return sentences(text)
    .map((sentence) => withoutStop(oneLine(sentence)))
    .join('; ');
}

function lowered(clause: string, { state }: Situation): string {
  const word = /^[A-Z][a-z]*(?=[ ,:'-]|$)/.exec(clause)?.[0].toLowerCase();
  if (!word || word === 'i') return clause;
  const isOrdinary =
    ORDINARY.test(word) ||
    state.rounds.some(({ question, answer }) => `${question} ${answer}`.includes(` ${word} `));
  return isOrdinary && word !== 'windows' ? word + clause.slice(word.length) : clause;
}
