import type { Place } from '../../interview/facts';
import { shareWithin, topicWords, words } from '../../text/words';

/** The words of an identifier: "order" and "item" for `OrderItem`. */
export function wordsOfName(identifier: string): string[] {
  return words(identifier.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** A model, table or type of the workspace whose whole name is in the text. */
export function modelNamed(text: string, places: readonly Place[]): Place | undefined {
  const named = topicWords(text);
  return places.find(
    ({ kind, name, fields = [] }) =>
      (kind === 'model' || kind === 'table' || fields.length >= 3) &&
      shareWithin(topicWords(wordsOfName(name).join(' ')), named) === 1,
  );
}
