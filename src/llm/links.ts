import type { Link } from '../session/link';
import { shorten } from '../text/phrases';

/** Each web address once, with a title. Any other scheme could run something when clicked. */
export function webLinks(found: readonly { url: string; title?: string | undefined }[]): Link[] {
  const links = new Map<string, Link>();
  for (const { url, title } of found) {
    if (links.has(url) || !/^https?:\/\/\S+$/i.test(url) || !URL.canParse(url)) continue;
    links.set(url, {
      title: shorten(title ?? '', 100) || shorten(url.replace(/^\w+:\/\/|\/$/g, ''), 100),
      url,
    });
  }
  return [...links.values()];
}

/** Punctuation at its end belongs to the sentence. */
export const ADDRESS = /https?:\/\/[^\s<>"'`)\]\\]*[^\s<>"'`)\]\\.,;:!?]/gi;

export const addressesIn = (text: string): string[] => text.match(ADDRESS) ?? [];
