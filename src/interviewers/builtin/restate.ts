import { PROTOCOL_CONCERNS } from '../../interview/ledger/concerns';
import { type Entry, isRequirement } from '../../interview/ledger/entry';
import type { Interview } from '../../interview/log/state';
import { isNegative } from '../../language/grounding';
import { shareWithin, topicWords } from '../../language/words';
import { capitalise, listed, oneLine, sentences } from '../../text/phrases';
import { anyOf, withoutStop } from './english';
import { INTENT_CONCERN } from './questions/intentQuestion';
import { VAGUE_PREFIX } from './questions/vagueQuestions';
import { symptomOf } from './questions/wording';
import { PREAMBLE } from './reading/background';
import { type Situation, situationOf } from './situation';

const MOST_DECISIONS = 2;
const MOST_NON_GOALS = 3;
const LONGEST_CLAUSE = 150;
/** Answers to these qualify another statement, and say little without it. */
const ASIDES = [VAGUE_PREFIX, 'further.', 'general.revision.', INTENT_CONCERN];
/** The options of these would suit any idea, so they say nothing about this one. */
const STOCK = /^general\.(?!outcome|surface)|^action\.(?:reach|non-goals)|^(?:bug-fix|improvements)\./;

const YES_OR_NO = /^(?:yes|no|네|예|아니요|아뇨), (?=\S+ \S+ \S)/i;
const OTHER_SCRIPT = /[^\p{sc=Latin}\P{L}]/u;

/** Names that often open a sentence. Others are known by a capital elsewhere in the user's words. */
const NAMES = new RegExp(
  `^${anyOf(`I Stripe Paddle Adyen Google Apple Microsoft Amazon Azure Slack Discord Telegram Notion Jira Salesforce Excel Windows
    Linux Android Chrome Safari Firefox Docker Kubernetes Redis Postgres Kafka Node Python Java Kotlin Swift Rust Ruby React Vue
    Angular Svelte Django Rails Express Markdown English Korean Spanish French German Japanese Chinese`)}$`,
);

/** The idea, its main decisions and its non-goals, in one sentence. */
export function restate(state: Interview): string {
  const situation = situationOf(state);
  const inside = ({ text }: Entry) => {
    const [, topic, rest = text] = /^([\p{L} ]{1,30}): (.+)/su.exec(text) ?? [];
    const clause = lowered(asClause(rest).replace(PREAMBLE, '').replace(YES_OR_NO, ''), state);
    const isClear = OTHER_SCRIPT.test(rest) || (clause.split(' ').length >= 5 && !/^[a-z]/.test(rest));
    return topic && !isClear ? `${clause} (${lowered(topic, state)})` : clause;
  };
  const corrections = (concern: string) =>
    state.ledger.filter((entry) => isRequirement(entry) && !entry.inherited && entry.concern === concern);

  const wording = corrections(PROTOCOL_CONCERNS.wording).at(-1);
  const base = wording ? asClause(wording.quote) : opening(situation);
  const carried = topicWords(base);
  const isNew = ({ text }: Entry) => shareWithin(topicWords(text.replace(/^title: /i, '')), carried) < 0.8;
  // The options are in English, and the goal stays in one language.
  const isForeign = OTHER_SCRIPT.test(situation.subject.headline);
  const isStock = (entry: Entry) =>
    !situation.typed.includes(entry) && (isForeign || STOCK.test(entry.concern ?? ''));
  const added = corrections(PROTOCOL_CONCERNS.missingScope);
  // The user's own wording is complete as it stands, but for scope that they have added.
  const entries = [
    ...(wording
      ? []
      : highlights(
          situation.settled.filter((entry) => !added.includes(entry) && isNew(entry) && !isStock(entry)),
        )),
    ...added.filter(isNew),
  ];

  const isBareNonGoal = ({ kind, text }: Entry) => kind === 'non-goal' && !isNegative(text);
  const clauses = entries.filter((entry) => !isBareNonGoal(entry)).map(inside);
  const excluded = entries.filter(isBareNonGoal).map(inside);
  const isPlain =
    clauses.length <= 2 && !clauses.some((clause) => /[,;]| and /.test(clause) || OTHER_SCRIPT.test(clause));
  const leftOut = /\p{sc=Hangul}/u.test(base)
    ? ` (범위 밖: ${excluded.join(', ')})`
    : `${isPlain ? ',' : ';'} leaving out ${listed(excluded)}`;
  return [
    capitalise(base),
    clauses.length > 0
      ? `${wording || base.includes(':') ? ';' : ':'} ${clauses.join(isPlain ? ', and ' : '; ')}`
      : '',
    excluded.length > 0 ? leftOut : '',
    '.',
  ].join('');
}

function highlights(entries: Entry[]): Entry[] {
  const short = entries.filter(({ text }) => text.length <= LONGEST_CLAUSE && !text.includes('? '));
  const decisions = short.filter(
    ({ kind, dimension, fields, check, concern, inherited }) =>
      kind === 'decision' &&
      dimension === 'goal' &&
      !inherited &&
      !fields?.length &&
      !check &&
      !ASIDES.some((prefix) => concern?.startsWith(prefix)),
  );
  return [
    ...decisions.slice(0, MOST_DECISIONS),
    ...short.filter(({ kind }) => kind === 'non-goal').slice(0, MOST_NON_GOALS),
  ];
}

function opening({ state, sets, subject: { headline } }: Situation): string {
  const { parent } = state.header;
  // A symptom by itself would read as what is wanted.
  const isSymptom =
    sets.lead?.id === 'bug-fix' &&
    (/^bug\W/i.test(headline) || !/\b(?:fix|repair|debug|resolve|bug)|수정|고쳐|해결/i.test(headline));
  if (!parent) return isSymptom ? `Fix the bug "${symptomOf(headline)}"` : headline.replace(PREAMBLE, '');
  // What the earlier goal left out may be just what is wanted now. The non-goals that remain are added afresh.
  return `${asClause(parent.goal.replace(/[;,] leaving out .*| \(범위 밖: .*/s, ''))}; in addition, ${lowered(headline, state)}`;
}

/** No full stop inside or after, so that it can stand within a sentence. */
function asClause(text: string): string {
  return sentences(text)
    .map((sentence) => withoutStop(oneLine(sentence)))
    .join('; ');
}

/** With a small first letter, unless it opens with a name. */
function lowered(clause: string, { rounds }: Interview): string {
  const word = /^[A-Z][a-z]*(?![\w.+#]|(?<=[a-z]) [A-Z][a-z])/.exec(clause)?.[0];
  if (!word || NAMES.test(word)) return clause;
  const withinSentence = new RegExp(`[a-z] ${word}\\b`);
  return word !== 'A' && rounds.some(({ answer }) => withinSentence.test(answer))
    ? clause
    : word.toLowerCase() + clause.slice(word.length);
}
