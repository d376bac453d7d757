const PARTICLE = /(?<=.)(으로|에서|에게|[은는을를에])$|(?<=..)[이가의도만로와과]$/;

/**
 * Korean joins particles and endings to its words, so "결제가" and "결제합니다" would count as two.
 * What comes before them has one or two syllables, as a rule. Words of other scripts are left alone.
 */
export function rootOf(word: string): string {
  return /^[가-힣]/.test(word) ? word.replace(PARTICLE, '').slice(0, 2) : word;
}
