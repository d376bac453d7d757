import { remembered } from '../../text/remembered';
import type { Interview } from '../log/state';
import type { Entry } from './entry';

function quotesByRound(entries: Entry[]): Map<number | undefined, string[]> {
  const quotes = new Map<number | undefined, string[]>();
  for (const { round, quote } of entries) {
    const ofRound = quotes.get(round) ?? [];
    ofRound.push(quote);
    quotes.set(round, ofRound);
  }
  return quotes;
}

const partsByRound = remembered(({ ledger, withdrawn }: Interview) => {
  const standing = quotesByRound(ledger);
  return quotesByRound(
    withdrawn.filter(
      ({ quote, round }) => quote !== '' && !standing.get(round)?.some((kept) => quote.includes(kept)),
    ),
  );
});

/** The parts of a round's answer that the user has taken back. Words that another entry rests on still stand. */
export function withdrawnParts(state: Interview, round: number | undefined): string[] {
  return partsByRound(state).get(round) ?? [];
}

/** Words of a round, with a mark in place of each part that was taken back. */
export function standingWords(state: Interview, words: string, round: number | undefined): string {
  return withdrawnParts(state, round).reduce((rest, part) => rest.replace(part, '[withdrawn]'), words);
}
