import type { Seed } from '../seed/schema';
import { RECIPES } from './recipes';
import { tagsOf } from './tags';

/**
 * Tells a builder how to tie a test to its criterion, with the runners that the seed uses. Markdown with
 * inline code. Undefined when no criterion that a command checks has a tag.
 */
export function howToTag(seed: Seed): string | undefined {
  const tags = tagsOf(seed);
  const checks = seed.acceptance_criteria.flatMap(({ verify_command: command }, index) => {
    const tag = tags[index];
    return tag && command ? [{ tag, command }] : [];
  });
  if (checks.length === 0) return undefined;
  const rules = Object.values(RECIPES).flatMap(({ run, options, naming }) => {
    const used = checks.find(({ tag, command }) =>
      [run(tag).command, options && `npm test -- ${options(tag)}`].some(
        (own) => own && command.endsWith(own),
      ),
    );
    if (!used) return [];
    const [rule, example] = naming(used.tag);
    return [`${rule}, as in \`${example}\`.`];
  });
  return [
    'Write at least one test for each criterion that has a tag.',
    ...(rules.length > 0 ? rules : ["Put the tag in the test's name, exactly as it is written."]),
    'A criterion passes only when all of its tests run and pass, so skip none.',
  ].join(' ');
}
