import { PROTOCOL_CONCERNS } from '../../interview/concerns';
import { isNegative } from '../../interview/grounding';
import { isRequirement, type Entry } from '../../interview/ledger';
import type { Interview } from '../../interview/state';
import { capitalise, listed, oneLine, sentences } from '../../text/phrases';
import { shareWithin, topicWords } from '../../text/words';
import { anyOf, withoutStop } from './english';
import { VAGUE_PREFIX } from './questions/vagueQuestions';
import { situationOf, type Situation } from './situation';

const MOST_DECISIONS = 2;
const MOST_NON_GOALS = 3;
const LONGEST_CLAUSE = 150;
/** Answers to these qualify another statement, and say little without it. */
const ASIDES = [VAGUE_PREFIX, 'further.', 'general.revision.'];

/** A capital is kept unless the word is plainly no name. */
const ORDINARY = new RegExp(
  `^(?:${anyOf(`a an the it its each every all any no not only one this that there they we our my people staff anyone everyone
    someone nothing when if on in at for with without after before use add let show send keep make build create allow
    support include also data multiple more other further mobile offline input output export import search email admin custom bulk new once whoever`)}|[a-z]+(?:[^isu]s|ing|ed|ion|ment|ly|al|ic|ive))$`,
);

/** The idea, its main decisions and its non-goals, in one sentence. */
export function restate(state: Interview): string {
  const situation = situationOf(state);
  const inside = ({ text, quote }: Entry) => lowered(asClause(text), state, quote);
  const corrections = (concern: string) =>
    state.ledger.filter((entry) => isRequirement(entry) && !entry.inherited && entry.concern === concern);

  const wording = corrections(PROTOCOL_CONCERNS.wording).at(-1);
  const base = wording ? asClause(wording.quote) : opening(situation);
  const carried = topicWords(base);
  const isNew = ({ text }: Entry) => shareWithin(topicWords(text), carried) < 0.8;
  const added = corrections(PROTOCOL_CONCERNS.missingScope);
  // The user's own wording is complete as it stands, but for scope that they have added.
  const entries = [
    ...(wording
      ? []
      : highlights(situation.settled.filter((entry) => !added.includes(entry) && isNew(entry)))),
    ...added.filter(isNew),
  ];

  const isBareNonGoal = ({ kind, text }: Entry) => kind === 'non-goal' && !isNegative(text);
  const clauses = entries.filter((entry) => !isBareNonGoal(entry)).map(inside);
  const excluded = listed(entries.filter(isBareNonGoal).map(inside));
  const isPlain =
    clauses.length <= 2 && !clauses.some((clause) => /[,;]| and |[^\p{sc=Latin}\P{L}]/u.test(clause));
  return [
    capitalise(base),
    clauses.length > 0
      ? `${wording || base.includes(':') ? ';' : ':'} ${clauses.join(isPlain ? ', and ' : '; ')}`
      : '',
    excluded && `${isPlain ? ',' : ';'} leaving out ${excluded}`,
    '.',
  ].join('');
}

function highlights(entries: Entry[]): Entry[] {
  const short = entries.filter(({ text }) => text.length <= LONGEST_CLAUSE);
  const decisions = short.filter(
    ({ kind, dimension, fields, concern, inherited }) =>
      kind === 'decision' &&
      dimension === 'goal' &&
      !inherited &&
      !fields?.length &&
      !ASIDES.some((prefix) => concern?.startsWith(prefix)),
  );
  return [
    ...decisions.slice(0, MOST_DECISIONS),
    ...short.filter(({ kind }) => kind === 'non-goal').slice(0, MOST_NON_GOALS),
  ];
}

function opening({ state, subject: { headline } }: Situation): string {
  const { parent } = state.header;
  if (!parent) return headline;
  // What the earlier goal left out may be just what is wanted now. The non-goals that remain are added afresh.
  return `${asClause(parent.goal.replace(/[;,] leaving out .*/s, ''))}; in addition, ${lowered(headline, state)}`;
}

/** No full stop inside or after, so that it can stand within a sentence. */
function asClause(text: string): string {
  return sentences(text)
    .map((sentence) => withoutStop(oneLine(sentence)))
    .join('; ');
}

function lowered(clause: string, state: Interview, quote = ''): string {
  const word = /^[A-Z][a-z]*(?=[ ,:'-]|$)/.exec(clause)?.[0].toLowerCase();
  if (!word || word === 'i') return clause;
  const isOrdinary =
    ORDINARY.test(word) ||
    [quote, ...state.rounds.map(({ question, answer }) => `${question} ${answer}`)].some(
      (text) => text.includes(` ${word} `) || text.includes(` ${word}-`),
    );
  return isOrdinary && word !== 'windows' ? word + clause.slice(word.length) : clause;
}
