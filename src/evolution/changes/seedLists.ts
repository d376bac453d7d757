import type { Seed } from '../../seed/schema';
import { traceOf } from '../../seed/traceOf';

/** The questions that the seed leaves open, each with the id of its entry in the trace, or else its text. */
export function openQuestionsIn(seed: Seed): { key: string; text: string }[] {
  const traced = (traceOf(seed)?.entries ?? []).filter(({ kind }) => kind === 'open-question');
  const ids = new Map(traced.map(({ id, text }) => [text, id]));
  // Where the seed has the list, it decides, so that a question which was deleted by hand stays deleted.
  const texts = seed.open_questions ?? [...ids.keys()];
  return texts.map((text) => ({ key: ids.get(text) ?? text, text }));
}

/** The seed without a fact, wherever it says it. A cited fact reads `path:line: sentence`. */
export function withoutFact(seed: Seed, fact: string): Seed {
  const context = seed.brownfield_context;
  const repeatsIt = (text: string) => text === fact || fact.endsWith(`: ${text}`);
  const others = (texts: string[]) => texts.filter((text) => text !== fact);
  // A place that must change is still one, whatever was said of it.
  const references = context.context_references.flatMap((reference) => {
    if (!repeatsIt(reference.summary)) return reference;
    return reference.role === 'primary' ? { ...reference, summary: '' } : [];
  });
  return {
    ...seed,
    brownfield_context: {
      ...context,
      context_references: references,
      existing_patterns: others(context.existing_patterns),
      existing_dependencies: others(context.existing_dependencies),
    },
    ...(seed.repo_facts && { repo_facts: seed.repo_facts.filter(({ answer }) => !repeatsIt(answer)) }),
  };
}
