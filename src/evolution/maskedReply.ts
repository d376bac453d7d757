import type { Reply } from '../session/reply';
import { listed } from '../text/phrases';
import { maskSecrets } from './changes/maskSecrets';

/** A reply as it may be logged, committed and shown to a model, and what to tell the user if it differs. */
export function maskedReply(reply: Reply): { reply: Reply; notice?: string } {
  if (reply.text === undefined || reply.keepSecrets) return { reply };
  const { text, kinds } = maskSecrets(reply.text);
  if (kinds.length === 0) return { reply };
  const notice = `Your reply held what looks like a secret (${listed(kinds)}). It was masked before anything was saved or sent.`;
  return { reply: { ...reply, text }, notice };
}
