/** A line of `existing_patterns`, taken apart. */
export interface CitedFact {
  sentence: string;
  place?: { file: string; line: number } | undefined;
}

/** A path with a space in it needs a folder and an extension, or "Opens at 9:30: daily" would be one. */
const CITATION = /^(?<file>[^\s:]*[^\s:\d][^\s:]*|[^\s:]+\/[^:\n]+\.\w+):(?<line>\d+)(?:-\d+)?: /;
const LONGEST_CITATION = 300;

/** Reads `path:line: sentence`. Any other text is a sentence with no place. */
export function citedFact(text: string): CitedFact {
  const match = CITATION.exec(text.slice(0, LONGEST_CITATION));
  if (!match) return { sentence: text };
  const { file = '', line } = match.groups ?? {};
  return { sentence: text.slice(match[0].length), place: { file, line: Number(line) } };
}

export function factText({ sentence, place }: CitedFact): string {
  return place ? `${place.file}:${place.line}: ${sentence}` : sentence;
}
