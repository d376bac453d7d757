import { FIXED_PHRASES, VAGUE_TERMS } from './english/vagueTerms';

export interface VagueWording {
  /** As written in the text. */
  term: string;
  index: number;
  category: string;
  /** What to state instead. */
  advice: string;
}

function patternOfTerms(terms: string): RegExp {
  // Commas inside a pattern have no space after them.
  const patterns = terms.split(/,\s+/).map((term) => term.trim().replaceAll(' ', '[\\s-]'));
  return new RegExp(`\\b(?=\\w)(?<![-À-ɏ])(?:${patterns.join('|')})(?![\\wÀ-ɏ])`, 'gi');
}

let compiled: ReturnType<typeof compile> | undefined;
const compile = () => ({
  fixed: patternOfTerms(FIXED_PHRASES),
  rows: VAGUE_TERMS.map((row) => ({ ...row, pattern: patternOfTerms(row.terms) })),
});

/** No requirement is this long, and marking all of such a text would help nobody. */
const LONGEST = 20_000;

/** Code, quoted labels, addresses and paths are cited, not claimed. */
const CITED =
  /`[^`\n]{0,200}`|"[^"\n]{0,200}"|“[^”\n]{0,200}”|(?<!\w)'[^'\n]{1,80}'(?!\w)|(?<!\S)(?:\w{2,9}:\/\/|\.{0,2}\/|--)\S+/g;
/** A number settles only the claim that it belongs to: not "easy" in "loads in 2 s and is easy to use". */
const BETWEEN_CLAIMS =
  /(?<=;|\n\n)|(?<=[.!?])(?=\s+\p{Lu})|(?=\b(?:and|but) (?:be|is|are|shall|should|must|will)\b)/u;

const UNIT =
  '%|percent|ms|s|h|[kmgt]i?b|[kmg]?bps|[kmg]?hz|fps|rps|qps|px|(?:milli|micro)?sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|weeks?|months?|years?|(?:kilo|mega|giga)?bytes?|clicks?|taps?|steps?|times';
const PHYSICAL_UNIT =
  '°[cf]?|degrees?|[kcm]?m|(?:kilo|centi|milli)?met(?:er|re)s?|miles?|feet|ft|inch(?:es)?|[km]?g|lit(?:er|re)s?|[km]?[vw]|volts?|watts?|ma|amps?|db[am]?|lux|[dp]pi|pixels?|mph|rpm';
const NUMBER = '\\d[\\d.,]{0,15}[km]?|one|two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|sixty';
const BOUND =
  'within|under|below|above|over|at least|at most|up to|than|exceed\\w*|maximum(?: of)?|minimum(?: of)?|every|between|by';
const WITH_UNIT = `\\b(?:${NUMBER})\\)?[ -]?(?:${UNIT}|${PHYSICAL_UNIT})(?!\\w)`;
const SETTLERS = {
  unit: new RegExp(
    `${WITH_UNIT}|\\b(?:${NUMBER}) (?:out )?of (?:${NUMBER})\\b|\\b(?:scor\\w+|ratio|rating) \\D{0,20}\\d`,
    'i',
  ),
  measure: new RegExp(
    `${WITH_UNIT}|(?:\\b(?:${BOUND}) |(?:[<>≤≥±]=?|\\+/-) ?)[$€£]?(?:${NUMBER})\\b|\\b\\d{2,15}\\+? (?:\\w+ )?\\w+s\\b|\\b(?:hourly|daily|nightly|weekly|monthly|(?:every|each|once an?) (?:second|minute|hour|day|night|week|month))\\b`,
    'i',
  ),
  standard:
    /\b(?:[Aa]s (?:defined|specified|described|listed) (?:in|by)|i\.e\.|meaning\b|that is,|(?:WCAG|OWASP|ISO|IEC|IEEE|RFC|NIST|FIPS|PCI|AES|TLS|SHA|PEP)\b|bcrypt|[Aa]rgon2)/,
};

/** Words that leave a reader to guess, in English text. A word that its own sentence pins down is let pass. */
export function findVagueWording(text: string): VagueWording[] {
  const { fixed, rows } = (compiled ??= compile());
  const blank = (match: string) => '_'.repeat(match.length);
  // A requirement that is quoted as a whole is still a requirement.
  const claimed = text
    .slice(0, LONGEST)
    .replace(CITED, (cited) =>
      cited.length > text.trim().length - 2 && !cited.startsWith('`') ? cited : blank(cited),
    )
    .replace(fixed, blank);
  const found: VagueWording[] = [];
  let offset = 0;
  for (const sentence of claimed.split(BETWEEN_CLAIMS)) {
    const taken = new Set<number>();
    for (const { pattern, category, advice, settledBy } of rows) {
      const matches = [...sentence.matchAll(pattern)];
      if (matches.length === 0 || settledBy?.some((kind) => SETTLERS[kind].test(sentence))) continue;
      for (const { 0: term, index } of matches) {
        const places = Array.from({ length: term.length }, (_, step) => index + step);
        if (places.some((place) => taken.has(place)) || isPartOfName(sentence, term, index)) continue;
        if (isLabel(sentence, term, index)) continue;
        for (const place of places) taken.add(place);
        found.push({
          term: text.slice(offset + index, offset + index + term.length),
          index: offset + index,
          category,
          advice,
        });
      }
    }
    offset += sentence.length;
  }
  return found.sort((a, b) => a.index - b.index);
}

/** "the Quick Entry screen", `simple.txt` */
function isPartOfName(sentence: string, term: string, index: number): boolean {
  const before = sentence.slice(Math.max(0, index - 3), index);
  const after = sentence.slice(index + term.length, index + term.length + 2);
  return (
    (/^[A-Z][a-z]/.test(term) && /[a-z] $/.test(before)) ||
    /^\.[a-z]|^\(\)/.test(after) ||
    /\w\.$/.test(before)
  );
}

/** One of a set of values: "rate it as good", "a small, medium or large cup", "the pin is high". */
function isLabel(sentence: string, term: string, index: number): boolean {
  const before = sentence.slice(Math.max(0, index - 60), index);
  const around = sentence.slice(Math.max(0, index - 12), index + term.length + 12);
  return (
    /\b(?:mark|rate|label|flag|tag|classif)\w* (?:\w+ ){0,4}as [\w ,]*$/i.test(before) ||
    /\bmedium\b|\bgood or (?:bad|damaged|faulty)/i.test(around) ||
    (/^(?:high|low)$/i.test(term) && /\b(?:pin|input|output|line|bit|flag|priority) is $/.test(before))
  );
}
