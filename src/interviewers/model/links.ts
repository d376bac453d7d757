import type { Interview } from '../../interview/log/state';
import { ADDRESS, addressesIn } from '../../llm/links';

const EXAMPLE_HOST = /^https?:\/\/(localhost|127\.0\.0\.1|([\w-]+\.)*example\.(com|org|net))(:\d+)?(\/|$)/i;

/** A model's text, without the web addresses that neither the user gave nor a search returned. */
export function withoutInventedLinks(text: string, state: Interview): string {
  if (addressesIn(text).length === 0) return text;
  const known = new Set([
    ...addressesIn([state.header.idea, ...state.rounds.map((round) => round.answer)].join(' ')),
    ...state.ledger.flatMap((entry) => entry.links ?? []).map((link) => link.url),
    ...state.references.map((reference) => reference.url),
  ]);
  return text.replace(ADDRESS, (address) =>
    known.has(address) || EXAMPLE_HOST.test(address) ? address : '[unchecked link]',
  );
}
