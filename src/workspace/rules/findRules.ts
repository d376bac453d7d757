import { likeness, topicWords } from '../../language/words';
import type { Listing } from '../files/Listing';
import { MASK } from '../files/maskedLines';
import { beforeSecret } from '../files/secrets';
import { forEachPaced, type Pause } from '../pace';
import { termsOf } from '../search/terms';
import type { Rule } from '../survey';
import type { Candidate } from './Candidate';
import { documentRules } from './documentRules';
import { decisionsIn, KEPT_DECISIONS } from './keptDecisions';

const MOST_ON_TOPIC = 6;
const MOST_UNIVERSAL = 4;
const MOST_COMPARED = 100;
const MOST_KEPT = 200;
const LONGEST_DECISION = 2000;

export async function findRules(listing: Listing, idea: string, pause: Pause): Promise<Rule[]> {
  const rules = await keptRules(listing, pause);
  const candidates = [
    ...(await documentRules(listing, termsOf(idea), pause)),
    ...(listing.seeds.length > 0 ? await (await import('./seedRules')).seedRules(listing, idea, pause) : []),
  ].sort((a, b) => b.score - a.score);
  const known = rules.map(({ text }) => topicWords(text));

  /** Instructions for different agents often repeat each other. */
  const takeDistinct = async (from: Candidate[], most: number) => {
    const full = rules.length + most;
    for (const { rule } of from.slice(0, MOST_COMPARED)) {
      await pause();
      const words = topicWords(rule.text);
      if (beforeSecret(rule.text) !== rule.text || known.some((other) => likeness(words, other) > 0.8))
        continue;
      known.push(words);
      if (rules.push(rule) === full) return;
    }
  };
  await takeDistinct(
    candidates.filter(({ isOnTopic }) => isOnTopic),
    MOST_ON_TOPIC,
  );
  await takeDistinct(
    candidates.filter(({ isOnTopic }) => !isOnTopic),
    MOST_UNIVERSAL,
  );
  return rules;
}

async function keptRules(listing: Listing, pause: Pause): Promise<Rule[]> {
  const file = await listing.read(KEPT_DECISIONS);
  if (!file) return [];
  const rules: Rule[] = [];
  await forEachPaced(decisionsIn(file.text).slice(0, MOST_KEPT), pause, (decision) => {
    const whole = decision.text.slice(0, LONGEST_DECISION);
    const safe = beforeSecret(whole);
    rules.push({ text: safe === whole ? whole : safe + MASK, kept: true, ...file.cite(decision.line) });
  });
  return rules;
}
