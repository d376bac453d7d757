import type { Seed } from '../seed/schema';
import { RECIPES } from './recipes';
import { tagsOf } from './tags';

/** A builder has the page alone, and would take a rule on test names for noise. */
const WHY_TAGS =
  'Write a test for each acceptance criterion. The code beside a criterion is its tag, and the work is accepted when the tests with each tag pass.';

/**
 * Tells a builder how to tie a test to its criterion, in one sentence for each runner that the seed
 * uses. Markdown with inline code. Undefined when no criterion that a command checks has a tag.
 */
export function howToTag(seed: Seed): string | undefined {
  const tags = tagsOf(seed);
  const checks = seed.acceptance_criteria.flatMap(({ verify_command: command }, index) => {
    const tag = tags[index];
    return tag && command ? [{ tag, command }] : [];
  });
  if (checks.length === 0) return undefined;
  const rules = Object.values(RECIPES).flatMap(({ run, options, naming }) => {
    const used = checks.find(
      ({ tag, command }) =>
        command.endsWith(run(tag).command) || (options && command.endsWith(`npm test -- ${options(tag)}`)),
    );
    if (!used) return [];
    const [rule, example] = naming(used.tag);
    return [`${rule}, as in \`${example}\`.`];
  });
  return `${WHY_TAGS} ${rules.join(' ') || "Put each criterion's tag in the names of its tests."}`;
}
