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

/** Fewer words name a thing, such as "card payments", and do not say what happens. */
const LEAST_WORDS_OF_BEHAVIOUR = 4;

/** An answer that says what happens, exactly enough for a criterion to be written from it. */
export const isDecidedBehaviour = remembered((entry: Entry): boolean => {
  if (entry.kind !== 'decision' || !entry.supports || !entry.round || entry.inherited) return false;
  return (
    tellingWords(entry.quote).length >= LEAST_WORDS_OF_BEHAVIOUR &&
    statesBehaviour(entry.quote) &&
    findVagueWording(entry.text).length === 0
  );
});
