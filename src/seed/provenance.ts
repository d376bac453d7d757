import type { TraceEntry } from './trace';

const SOURCES: Record<TraceEntry['source'], string> = {
  user: 'from the interview',
  code: 'from the code',
  research: 'from research',
  model: 'proposed by a model, and not reviewed',
  file: 'written by hand',
};

/** Where an entry comes from, in a few words of our own: "from round 3". */
export function originOf({ source, round }: TraceEntry): string {
  if (source !== 'user' || round === undefined) return SOURCES[source];
  return round === 0 ? 'from the idea' : `from round ${round}`;
}
