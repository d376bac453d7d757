import { topicWords, words } from '../../language/words';
import type { Place } from '../../workspace/survey';

/** The words of an identifier: "order" and "item" for `OrderItem`. */
export function wordsOfName(identifier: string): string[] {
  return words(identifier.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** The model, table or type whose whole name comes first in the text; with `isExact`, whose name is the text. */
export function modelNamed(text: string, places: readonly Place[], isExact = false): Place | undefined {
  const named = [...topicWords(text)];
  const positions = ({ name }: Place) =>
    [...topicWords(wordsOfName(name).join(' '))].map((word) => named.indexOf(word));
  // A migration shows a table as it once was.
  const rank = (place: Place) => Math.min(...positions(place)) + (/migrat/i.test(place.file) ? 0.5 : 0);
  return places
    .filter(({ kind, fields = [] }) => kind === 'model' || kind === 'table' || fields.length >= 3)
    .filter((place) => {
      const found = positions(place);
      return found.length >= (isExact ? Math.max(1, named.length) : 1) && !found.includes(-1);
    })
    .sort((a, b) => rank(a) - rank(b))[0];
}
