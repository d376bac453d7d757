import { statesBehaviour } from '../../language/behaviour';
import { tellingWords } from '../../language/substance';
import { findVagueWording } from '../../language/vagueWording';
import { topicWords } from '../../language/words';
import { remembered } from '../../text/remembered';
import type { Entry } from '../ledger/entry';

/** A criterion that two people would judge alike. */
export const isCheckable = remembered((entry: Entry): boolean => {
  if (entry.kind !== 'criterion' || !entry.supports) return false;
  if (entry.check?.by === 'command') return true;
  const enough = topicWords(entry.text).size >= 3 && tellingWords(entry.quote).length >= 2;
  return enough && findVagueWording(entry.text).length === 0;
});

/** Fewer words name a thing, such as "card payments", and do not say what happens. No list holds every verb, so a long answer needs none from it. */
const WORDS_OF_BEHAVIOUR = { least: 4, inAnyCase: 7 };

/** An answer that says what happens, exactly enough for a criterion to be written from it. */
export const isDecidedBehaviour = remembered((entry: Entry): boolean => {
  if (!['decision', 'constraint'].includes(entry.kind) || !entry.supports || !entry.round || entry.inherited)
    return false;
  const { length } = tellingWords(entry.quote);
  const saysWhatHappens =
    length >= WORDS_OF_BEHAVIOUR.inAnyCase ||
    (length >= WORDS_OF_BEHAVIOUR.least && statesBehaviour(entry.quote));
  return saysWhatHappens && findVagueWording(entry.text).length === 0;
});
