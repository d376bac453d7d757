import * as z from 'zod';

// `assumptions`, `open_questions` and `repo_facts` were once free keys, so a stored seed may hold anything
// under them. Such a value is read as text, and `check` says that the reference would refuse it.

export const Notes = z.array(z.string());

const RepoFact = z.object({
  question: z.string().describe('What was asked about the code.'),
  answer: z.string().min(1, 'must not be empty').describe('What the code does.'),
  evidence: z.array(z.string()).default([]).describe('Citations, each as `path:start-end: quote`.'),
});
export type RepoFact = z.output<typeof RepoFact>;
export const RepoFacts = z.array(RepoFact);

function listOf(value: unknown): unknown[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.filter((item) => item !== null);
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${textOf(inner)}`)
    .join('; ');
}

export const AnyNotes = z.preprocess((value) => listOf(value).map(textOf), Notes).optional();

export const AnyRepoFacts = z
  .preprocess(
    (value) =>
      listOf(value).flatMap((item) => {
        if (RepoFact.safeParse(item).success) return [item];
        return textOf(item) === '' ? [] : [{ question: '', answer: textOf(item) }];
      }),
    RepoFacts,
  )
  .optional();
