import { words } from './words';

const REPLIES = {
  yes: /^(?:(?:yes|y|yeah|yep|yup|ok|okay|correct|right|exactly|(?:that|it) (?:s|is)|looks good|네|예|はい|是|sí|oui|ja|да) ){1,4}$/u,
  no: /^(?:(?:no|n|nope|wrong|incorrect|not (?:correct|right|quite)|(?:that|it) (?:s|is)|아니요|いいえ|不是|non|nein|нет) ){1,4}$/u,
};

/** A text that only says yes or no. It answers a yes-or-no prompt, and would be nonsense as a correction. */
export function yesOrNo(text: string | undefined): 'yes' | 'no' | undefined {
  if (text === undefined || text.length > 40) return undefined;
  const said = `${words(text).join(' ')} `;
  return (['yes', 'no'] as const).find((reply) => REPLIES[reply].test(said));
}
