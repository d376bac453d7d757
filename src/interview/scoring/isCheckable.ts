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
