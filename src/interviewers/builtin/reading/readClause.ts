import { PROTOCOL_CONCERNS } from '../../../interview/ledger/concerns';
import { homeOf, type Statement } from '../../../interview/ledger/entry';
import type { Question } from '../../../interview/ledger/question';
import { shareWithin, topicWords } from '../../../language/words';
import { capitalise, oneLine } from '../../../text/phrases';
import { withoutStop } from '../english';
import { CHECK_CONCERN } from '../questions/checkQuestion';
import { readFields } from '../readFields';
import { isMotive } from './background';
import { classify, excludedBy, statesResult } from './classify';
import { listItems } from './clauses';
import type { Section } from './outline';
import { isOnlyCheck, readCheck } from './readCheck';
import { isSentence } from './sentence';

type Kind = Statement['kind'];

/** Where a clause stands. */
export interface Place {
  question: Question;
  section: Section | undefined;
  heading: string | undefined;
  /** The owner of any field whose owner is not named. */
  thing: string;
  asksFields: boolean;
  revises: boolean;
  opensLine: boolean;
  opensText: boolean;
  /** It leads up to the request of a brief. */
  isBackground: boolean;
}

export const DATA_HOME = { dimension: 'goal', track: 'outputs' } as const;
const GOAL_HOME = { dimension: 'goal', track: 'scope' } as const;
const CHECK_HOME = { dimension: 'success', track: 'verification' } as const;

/** What fills a section that has nothing in it. */
const NOTHING = /^\W{0,3}(?:n\/a|not applicable|(?:none|nothing)(?: \w+){0,2})\W{0,3}$/i;

const HAS_LABEL = /^[\p{L} -]{1,30}: \S/u;
const LONGEST_REPLY = 8;

/** Questions that invite anything, so that their kind says nothing of the answer. */
const OPEN_ENDED: string[] = [PROTOCOL_CONCERNS.idea, PROTOCOL_CONCERNS.missingScope];

/** One statement, or one for each item of a list of non-goals. */
export function readClause(words: string, quote: string, at: Place): Statement[] {
  // "Decision: Stripe" is the answer itself, whatever the question asked for.
  const place = at.section === 'answer' ? { ...at, section: undefined, heading: undefined } : at;
  if (place.section && NOTHING.test(words)) return [];
  const { question, section, heading } = place;
  const clause = oneLine(words)
    .replace(/\*\*(?=\w)([^*]{1,80})\*\*/g, '$1')
    .replace(/^(?:and|but|also|plus),? /i, '');
  const asked = section !== undefined || OPEN_ENDED.includes(question.concern) ? undefined : question;
  const standingAlone = (topic: string | undefined, isBareList = false) => {
    if (topic && !HAS_LABEL.test(clause) && (isBareList || leansOnQuestion(clause, place)))
      return `${topic}: ${clause}`;
    return place.opensLine ? clause : clause.replace(/^[a-z]+(?= )/, capitalise);
  };

  const asksCheck = section === 'check' || (asked?.concern.startsWith(CHECK_CONCERN) ?? false);
  const check = readCheck(clause, asksCheck);
  if (check && isOnlyCheck(clause, check, asksCheck))
    return [{ kind: 'decision', text: standingAlone(heading ?? asked?.topic), quote, ...CHECK_HOME, check }];

  const kind = kindOf(clause, asksCheck ? 'criterion' : (priorOf(section) ?? asked?.records), place);
  if (kind === 'non-goal') {
    const items = listItems(excludedBy(clause, true) ?? withoutStop(clause));
    return items.map((item) => ({ kind, text: item.replace(/^no /i, ''), quote, ...homeOf(kind, question) }));
  }
  if (kind === 'reason') return [{ kind, text: clause, quote, ...homeOf(kind, question) }];

  const fields = readFields(clause, place.thing, place.asksFields);
  const isAnswer = kind === asked?.records;
  const home = fields.length > 0 ? DATA_HOME : isAnswer ? question : GOAL_HOME;
  const isBareList = fields.length > 0 && !/\b(?:has|have|store|keep)\b|다\.?$/.test(clause);
  const topic = isAnswer ? question.topic : kind === 'decision' && !isIdeaItself(place) ? heading : undefined;
  const isProven = check !== undefined && kind !== 'fact';
  // A limit on one field does not turn the whole list into a constraint.
  const plainKind =
    fields.length > 0 && kind === 'constraint' && section !== 'constraint' && !isAnswer ? 'decision' : kind;
  const finalKind = isProven && check.by === 'command' && !isIdeaItself(place) ? 'criterion' : plainKind;
  return [
    {
      kind: finalKind,
      text: standingAlone(topic, isBareList),
      quote,
      ...homeOf(finalKind, home),
      ...(fields.length > 0 && { fields }),
      ...(isProven && !isIdeaItself(place) && { check }),
    },
  ];
}

/** Whether it would mean little without its question or heading, like "Stripe" or "second one is ignored". */
function leansOnQuestion(clause: string, { question, section, opensLine }: Place): boolean {
  const length = clause.split(' ').length;
  // Further into an answer, or under a heading, the topic is seldom what a longer clause is about.
  if (!opensLine || section) return length < 5 && !isSentence(clause) && !/^no /i.test(clause);
  if (question.topic.startsWith('Proof') && length >= 4) return false;
  if (!isSentence(clause) || /^(?:yes|no|ok|both|neither)[,.]/i.test(clause)) return true;
  const isOffhand = /^[a-z]/.test(clause) && length <= LONGEST_REPLY;
  return isOffhand && shareWithin(topicWords(question.topic), topicWords(clause)) === 0;
}

function isIdeaItself({ opensText, question, section = 'goal' }: Place): boolean {
  return opensText && question.concern === PROTOCOL_CONCERNS.idea && section === 'goal';
}

function kindOf(clause: string, prior: Kind | undefined, place: Place): Kind {
  if (isIdeaItself(place)) return place.revises && statesResult(clause) ? 'criterion' : 'decision';
  const { section, opensLine } = place;
  const kind = classify(clause, prior, section ? section !== 'goal' : opensLine && prior !== undefined);
  const isStory =
    place.isBackground || (place.question.concern === PROTOCOL_CONCERNS.idea && isMotive(clause));
  if (isStory && (kind === 'decision' || (kind === 'criterion' && !section))) return 'reason';
  // Under "Out of scope", even a whole sentence describes what is left out.
  return section === 'non-goal' &&
    kind === 'constraint' &&
    !/\b(?:must|never)\b|^(?:do not|don't) (?:touch|change)/i.test(clause)
    ? 'non-goal'
    : kind;
}

function priorOf(section: Section | undefined): Kind | undefined {
  return section === 'answer' || section === 'goal' || section === 'data' || section === 'check'
    ? 'decision'
    : section;
}
