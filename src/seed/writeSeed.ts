import { keepComments } from './keepComments';
import type { Seed } from './schema';
import { writeYaml } from './yaml/writeYaml';

/** What a person reads, with an empty line after each. */
const READABLE = [
  'goal',
  'constraints',
  'acceptance_criteria',
  'assumptions',
  'open_questions',
  'brownfield_context',
  'ontology_schema',
];

/** What programs read. It comes last, as one block. */
const BOOKKEEPING = [
  'task_type',
  'repo_facts',
  'evaluation_principles',
  'exit_conditions',
  'metadata',
  'trace',
];

/** The lists whose items take one line each. */
const ONE_LINE_ITEMS = new Set([
  'brownfield_context.context_references',
  'ontology_schema.fields',
  'repo_facts',
  'evaluation_principles',
  'exit_conditions',
  'trace.score.dimensions',
  'trace.entries',
  'trace.rounds',
]);

/** The text of a seed file. Given the text of its earlier version, it keeps the comments of that. */
export function writeSeed(seed: Seed, earlierText?: string): string {
  const ownKeys = Object.keys(seed).filter((key) => !READABLE.includes(key) && !BOOKKEEPING.includes(key));
  const blocksOf = (keys: string[]) =>
    keys
      .filter((key) => seed[key] !== undefined)
      .map((key) => writeYaml({ [key]: seed[key] }, ONE_LINE_ITEMS));
  const text = [...blocksOf([...READABLE, ...ownKeys]), blocksOf(BOOKKEEPING).join('')].join('\n');
  return earlierText === undefined ? text : keepComments(earlierText, text);
}
