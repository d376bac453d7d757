import type { Fact } from '../../../interview/facts';
import { plural, withArticle } from '../english';
import type { Situation } from '../situation';

export function featureOf({ subject, sets, projectType }: Situation): string {
  if (sets.lead?.kind === 'repair') return 'this change';
  return subject.feature ?? (projectType === 'greenfield' ? 'this project' : 'this feature');
}

export function thingOf({ subject, sets }: Situation): string {
  return subject.thing ?? sets.lead?.thing ?? 'record';
}

/** The label of a fact, unless the workspace has several of its kind. */
export function soleFact({ facts }: Situation, kind: Fact['kind']): string | undefined {
  const labels = new Set(facts.filter((fact) => fact.kind === kind).map(({ label }) => label));
  return labels.size === 1 ? [...labels][0] : undefined;
}

const VALUES: Record<string, (situation: Situation) => string | undefined> = {
  feature: featureOf,
  thing: thingOf,
  things: (situation) => plural(thingOf(situation)),
  'a thing': (situation) => withArticle(thingOf(situation)),
  database: (situation) => soleFact(situation, 'database'),
  framework: (situation) => soleFact(situation, 'framework'),
  login: (situation) => soleFact(situation, 'auth'),
};

/** A catalogue text in the user's nouns, or undefined when it names a fact that the workspace lacks. */
export function fill(template: string, situation: Situation): string | undefined {
  const parts = template
    .split(/\{([a-z ]+)\}/)
    .map((part, index) => (index % 2 ? VALUES[part]?.(situation) : part));
  return parts.includes(undefined) ? undefined : parts.join('');
}
