import type { Question } from '../../../interview/ledger/question';
import type { Interview } from '../../../interview/log/state';
import { REQUEST } from '../catalogue/sets/bugFix';
import { anyOf } from '../english';
import type { Situation } from '../situation';
import { ask } from './ask';

export const INTENT_CONCERN = 'idea.intent';

const LONGEST_STATEMENT = 160;
/** A subject and a verb in the present or past, with no word of wishing. */
const STATEMENT = new RegExp(
  `^(?!${REQUEST})(?:(?!${anyOf('that which who when if where how what so to for with')} )[\\w'.-]+ ){1,5}` +
    `${anyOf('is are was were gets? got shows? returns? takes? appears? opens? go(?:es)? stays? comes? includes? ignores? keeps? sends')} \\S`,
  'i',
);
const BUG = /\b(?:bug|defect|wrong|broken|today|currently|should(?: not|n.t)|stop)\b|버그|오류/i;
const NO_BUG = /\b(?:no|not an?) (?:bug|defect)\b|\b(?:feature|wanted|want (?:it|that|this)(?! to stop))\b/i;

/** "Images are rotated after upload" may be a complaint or a wish, and the two share no question. */
export function intentQuestion({ subject, sets, projectType }: Situation): Question | undefined {
  const { headline, action } = subject;
  const isUnclear =
    projectType === 'brownfield' &&
    sets.lead?.kind !== 'repair' &&
    !action &&
    headline.length <= LONGEST_STATEMENT &&
    STATEMENT.test(headline);
  if (!isUnclear) return undefined;
  return ask('intent', {
    concern: INTENT_CONCERN,
    topic: 'Kind of change',
    text: `You wrote "${headline}". Does that happen today and have to stop, or is it what you want?`,
    why: 'A fix and a feature need different questions.',
    options: [
      'This is a bug: it happens today, and has to stop',
      'This is the wanted behaviour, still to be built',
    ],
  });
}

export function isCalledBug({ ledger }: Interview): boolean {
  return ledger.some(
    ({ concern, kind, quote }) =>
      concern === INTENT_CONCERN && kind !== 'open-question' && BUG.test(quote) && !NO_BUG.test(quote),
  );
}
