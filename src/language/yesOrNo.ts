import * as english from './english/replies';
import * as korean from './korean/replies';
import * as others from './otherLanguages';
import { words } from './words';

const madeOf = (...lists: string[]) => new RegExp(`^(?:(?:${lists.join('|')}) ){1,4}$`, 'u');
const REPLIES = {
  yes: madeOf(english.YES, korean.YES, others.YES),
  no: madeOf(english.NO, korean.NO, others.NO),
};

/** A text that only says yes or no. It answers a yes-or-no prompt, and would be nonsense as a correction. */
export function yesOrNo(text: string | undefined): 'yes' | 'no' | undefined {
  if (text === undefined || text.length > 40) return undefined;
  const said = `${words(text).join(' ')} `;
  return (['yes', 'no'] as const).find((reply) => REPLIES[reply].test(said));
}
