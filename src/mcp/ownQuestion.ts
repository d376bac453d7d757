import { plainQuestion } from '../interview/gates/text';
import { PROTOCOL_CONCERNS } from '../interview/ledger/concerns';
import type { Question } from '../interview/ledger/question';
import type { Interview } from '../interview/log/state';
import { capitalise, oneLine, shorten, slug } from '../text/phrases';

/** What a plain answer to the question is recorded as. The first row that matches wins. */
const RECORDS: [Question['records'], RegExp][] = [
  ['non-goal', /\b(?:out of scope|non-goals?|le(?:ave|ft) out|excluded?)\b/i],
  ['criterion', /\b(?:criteri(?:a|on)|acceptance|(?:is|as|it's) done|know (?:that )?it works|success\b)/i],
  ['constraint', /\b(?:constraints?|limits?|deadline|budget|must (?:not|never))\b/i],
  [
    'fact',
    /^(?!.*\b(?:should|will|must|want)\b).*\b(?:currently|already|brownfield|(?:does|is) (?:the|this) (?:project|code|repo))/i,
  ],
];

/** The group is the subject: "payment provider" in "What payment provider will you use?" */
const SUBJECTS = [
  /^(?:what|which) (?:is|are) (?:the |your )?(.{3,60}?)(?: (?:for|of) this\b.*)?\?$/i,
  /^(?:what|which) (?!is\b|are\b)(.{3,60}?) (?:will|would|should|do|does|is|are|must)\b/i,
];

/** Questions that ask for a correction of the restated goal. */
const CORRECTIONS: [concern: string, topic: string, RegExp][] = [
  [PROTOCOL_CONCERNS.wording, 'Goal', /\b(?:worded|wording|reword|rephrase)\b/i],
  [PROTOCOL_CONCERNS.missingScope, 'Also in scope', /\b(?:missing|boundary|restate\w*)\b/i],
];

/** A question that the calling agent put to the user itself. */
export function ownQuestion(asked: string, { phase }: Interview): Question {
  const line = oneLine(asked.slice(0, 600));
  const parts = { text: asked, why: 'The coding agent asked this.' };
  const isRestated = phase.name === 'approving' || phase.name === 'done';
  const correction = isRestated && CORRECTIONS.find(([, , pattern]) => pattern.test(line));
  if (correction)
    return plainQuestion({ ...parts, concern: correction[0], topic: correction[1], records: 'decision' });
  const subject = SUBJECTS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
  return plainQuestion({
    ...parts,
    concern: `agent:${slug(line, 'question')}:${line.length}`,
    topic: capitalise(subject ?? shorten(line.replace(/[?？]$/, ''), 120)),
    records: RECORDS.find(([, pattern]) => pattern.test(line))?.[0] ?? 'decision',
  });
}

/** An agent often puts a line of its own before or after the question that it passes on. */
export function quotes(asked: string, question: string): boolean {
  return oneLine(asked).toLowerCase().includes(oneLine(question).toLowerCase());
}
