import type { Question } from '../../../interview/ledger/question';
import { QUALITIES, QUALITY } from '../catalogue/qualities';
import { DETERMINERS, isPlural, leadingPhrase, singular, withArticle } from '../english';
import type { Situation } from '../situation';
import { ask } from './ask';

const CONCERN = 'idea.definition';

const QUALIFIED = new RegExp(`(?<= )(${QUALITY}) (?!${DETERMINERS} )(.+)`);
/** The idea or an answer may state the rule along with the word. */
const RULE = /\d|\b(?:means?|counts? as|that|which|whose|when|if|same)\b/;

/** "Archive stale issues" leaves its whole rule in one word. */
export function definitionQuestion({ subject, sets, typed }: Situation): Question | undefined {
  const [, quality = '', rest = ''] = QUALIFIED.exec(subject.headline.toLowerCase()) ?? [];
  const rules = QUALITIES.find(({ words }) => words.split(' ').includes(quality))?.rules;
  const nouns = leadingPhrase(rest).split(' ');
  const end = nouns.findIndex(isPlural);
  const isVerb = subject.action?.wording.verb === quality;
  if (!rules || end < 0 || end > 1 || isVerb || sets.lead?.kind === 'repair' || RULE.test(rest))
    return undefined;
  const isDefined = typed.some(
    ({ round, concern, text }) =>
      round !== 0 && concern !== CONCERN && text.toLowerCase().includes(quality) && RULE.test(text),
  );
  if (isDefined) return undefined;

  const thing = withArticle(singular(nouns.slice(0, end + 1).join(' ')));
  return ask('design', {
    concern: CONCERN,
    topic: `What counts as ${quality}`,
    text: `What exactly makes ${thing} count as ${quality}?`,
    why: 'That one word holds the main rule, and everyone reads it differently.',
    options: rules.map((rule) => `${thing} counts as ${quality} ${rule}`),
  });
}
