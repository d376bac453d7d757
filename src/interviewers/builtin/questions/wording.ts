import type { Fact } from '../../../interview/facts';
import type { ConcernSet } from '../catalogue/concern';
import { plural, withArticle } from '../english';
import type { Situation } from '../situation';

const LONGEST_TITLE = 48;

/** The user's noun. Failing that, the general questions quote the idea as a title, which suits any language. */
export function featureOf({ subject: { feature, headline }, sets, projectType, mode }: Situation): string {
  if (sets.lead?.kind === 'repair') return 'this change';
  if (feature) return feature;
  if (!sets.lead && headline.length <= LONGEST_TITLE && /^[^"]*\p{L}[^"]*$/u.test(headline))
    return `"${headline}"`;
  if (mode === 'revision') return 'the new need';
  return projectType === 'greenfield' ? 'this project' : 'this feature';
}

/** What a set's questions are about. The general ones are about the same thing as the lead's. */
export function thingOf({ subject, sets }: Situation, set = sets.lead): string | undefined {
  if (set?.names) return set.names.exec(subject.headline.toLowerCase())?.[0] ?? set.thing;
  return subject.thing ?? sets.lead?.thing ?? set?.thing;
}

/** The label of a fact, unless the workspace has several of its kind. */
export function soleFact({ facts }: Situation, kind: Fact['kind']): string | undefined {
  const labels = new Set(facts.filter((fact) => fact.kind === kind).map(({ label }) => label));
  return labels.size === 1 ? [...labels][0] : undefined;
}

/** Gives a catalogue text in the user's nouns, or undefined when it names something unknown. */
export function fillerFor(
  situation: Situation,
  set: ConcernSet | undefined,
): (template: string) => string | undefined {
  const thing = thingOf(situation, set);
  const values: Record<string, string | undefined> = {
    feature: featureOf(situation),
    thing,
    things: thing && plural(thing),
    'a thing': thing && withArticle(thing),
    database: soleFact(situation, 'database'),
    login: soleFact(situation, 'auth'),
  };
  return (template) => {
    const parts = template.split(/\{([a-z ]+)\}/).map((part, index) => (index % 2 ? values[part] : part));
    return parts.includes(undefined) ? undefined : parts.join('');
  };
}
