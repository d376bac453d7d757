import type { Fact } from '../../../interview/facts';
import { plural, withArticle } from '../english';
import type { Situation } from '../situation';

const LONGEST_TITLE = 48;

/** The user's noun; else the idea as a title in quotes, which is grammatical in any language; else a neutral word. */
export function featureOf({ subject: { feature, headline }, sets, projectType }: Situation): string {
  if (sets.lead?.kind === 'repair') return 'this change';
  if (feature) return feature;
  if (headline.length <= LONGEST_TITLE && /^[^"]*\p{L}[^"]*$/u.test(headline)) return `"${headline}"`;
  return projectType === 'greenfield' ? 'this project' : 'this feature';
}

export function thingOf({ subject, sets: { lead } }: Situation): string | undefined {
  if (lead?.names) return lead.names.exec(subject.headline.toLowerCase())?.[0] ?? lead.thing;
  return subject.thing ?? lead?.thing;
}

function inflected(inflect: (noun: string) => string): (situation: Situation) => string | undefined {
  return (situation) => {
    const thing = thingOf(situation);
    return thing && inflect(thing);
  };
}

/** The label of a fact, unless the workspace has several of its kind. */
export function soleFact({ facts }: Situation, kind: Fact['kind']): string | undefined {
  const labels = new Set(facts.filter((fact) => fact.kind === kind).map(({ label }) => label));
  return labels.size === 1 ? [...labels][0] : undefined;
}

const VALUES: Record<string, (situation: Situation) => string | undefined> = {
  feature: featureOf,
  thing: thingOf,
  things: inflected(plural),
  'a thing': inflected(withArticle),
  database: (situation) => soleFact(situation, 'database'),

  login: (situation) => soleFact(situation, 'auth'),
};

/** A catalogue text in the user's nouns, or undefined when it names something unknown. */
export function fill(template: string, situation: Situation): string | undefined {
  const parts = template
    .split(/\{([a-z ]+)\}/)
    .map((part, index) => (index % 2 ? VALUES[part]?.(situation) : part));
  return parts.includes(undefined) ? undefined : parts.join('');
}
