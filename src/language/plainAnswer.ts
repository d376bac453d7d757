import { QUALIFIERS as ENGLISH_QUALIFIERS } from './english/replies';
import { QUALIFIERS as KOREAN_QUALIFIERS } from './korean/replies';

/** A second sentence, a second line, or a label that may say what kind of statement follows. */
const SEVERAL_PARTS = /[;\n\r]|[.!?:]\s+\S|[。！？；：]./u;

/** Whether an answer is one sentence with no reason, limit, negation or scope, which Refine could only echo. */
export function isPlainAnswer(text: string): boolean {
  const answer = text.trim();
  return ![SEVERAL_PARTS, ENGLISH_QUALIFIERS, KOREAN_QUALIFIERS].some((sign) => sign.test(answer));
}
