import {
  ADVICE,
  bindsAnyChange,
  CONDITION,
  FIRM,
  INSTRUCTION,
  LEANS_ON_ITS_PLACE,
  NEGATION,
  ON_DEPENDENCIES,
  PROCESS,
  PROCESS_HEADING,
  REFERS_BACK,
  RULES_HEADING,
} from '../../language/english/ruleWords';
import type { Passage } from './statements';

/** How surely a passage is a rule for the product's code that holds by itself: 0 for not at all. */
export function forceOf(passage: Passage, isForAgents: boolean): number {
  const { text, context, form } = passage;
  // "Add no dependency unless asked" sounds like a rule on behaviour, but binds what gets built.
  if (ON_DEPENDENCIES.test(text) && FIRM.test(text) && standsAlone(passage)) return 1;
  if (PROCESS.test(text) || PROCESS_HEADING.test(passage.headings) || !standsAlone(passage)) return 0;
  if (FIRM.test(text)) return 1;
  if (ADVICE.test(text)) return 0.7;
  // Numbered instructions are the steps of a how-to, and so are most in a guide for people.
  const isHowTo = (form === 'step' || !isForAgents) && !RULES_HEADING.test(passage.headings);
  if (INSTRUCTION.test(text)) return isHowTo && !bindsAnyChange(text) ? 0 : 0.7;
  // The cues are English, so in other scripts every item of an agent's instructions is a candidate.
  const isOtherScript = isForAgents && /[^\P{L}\p{sc=Latin}]/u.test(text);
  const isSentence = isForAgents && /^\p{Lu}[^:]*$/u.test(text) && text.split(' ').length >= 5;
  return form !== 'prose' && (isOtherScript || (isSentence && RULES_HEADING.test(context))) ? 0.5 : 0;
}

function standsAlone({ text, context, leadIn, follows }: Passage): boolean {
  if (LEANS_ON_ITS_PLACE.test(text) || (follows && REFERS_BACK.test(text))) return false;
  // Under "Never:", the item "Store card numbers" means its opposite.
  if (NEGATION.test(leadIn || context) && !NEGATION.test(text)) return false;
  return !CONDITION.test(leadIn) && !PROCESS.test(leadIn);
}
