import { capitalise, oneLine } from '../text/phrases';
import type { Seed } from './schema';

/** What a seed is called. A name in one word, such as `CardPayments`, is taken apart. */
export function titleOf({ ontology_schema: { name } }: Seed): string {
  const title = oneLine(name);
  if (title.includes(' ')) return title;
  return capitalise(title.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})|_/gu, ' '));
}
