import type { Check } from '../../../interview/ledger/entry';
import { NAMED_RUNNER } from '../catalogue/runners';
import { anyOf, withoutStop } from '../english';

/** Commands that test something. Any other command in a sentence is more likely the product being described. */
const TESTING =
  anyOf(`(?:npm|pnpm|yarn|bun|deno)_(?:run_)?(?:test|check|lint|e2e|verify)[\\w:-]* npx_(?:vitest|jest|mocha|playwright|cypress)
  node_--test (?:uv_run_|poetry_run_|python3?_-m_)?(?:pytest|unittest|tox) (?:go|cargo|dotnet|mix|swift|flutter|dart|mvn|gradle|\\./gradlew|rails)_test
  make_(?:test|check)[\\w-]* (?:bundle_exec_)?rspec (?:vendor/bin/)?phpunit ctest vitest_run`);
const QUOTED_TEST = new RegExp(`^(?:cd \\S+ && )?${TESTING}(?!\\w)`);
/** Without quotes a command ends at the first word that is no flag or path. */
const BARE_TEST = new RegExp(
  `(?<![\\w/])${TESTING}(?!\\w)(?: (?:-[ktmp] (?:"[^"]*"|[\\w-]+)|-[\\w=-]*|[\\w.-]*[/_][\\w./:*-]*|[\\w-]+\\.\\w+))*`,
);
const SHELL_LINE =
  /^(?:\$ |\.\/|(?:npm|npx|pnpm|yarn|node|python3?|bash|sh|make|cargo|curl|docker) )[\x20-\x7e]+$/;
const BY_PERSON =
  /\b(?:manual(?:ly)?|by hand|by eye|a person|myself|qa (?:team|will|checks))\b|수동|직접 확인/i;
const SAYS_HOW =
  /^(?:(?:we|i|it|everything|all|each criterion|the criteria)(?:'ll|'s| will| is| are)? )?(?:verif(?:y|ied)|check(?:ed)?|test(?:ed|s)?|covered|use)\b/i;
const EACH = /\b(?:each|every|per) (?:acceptance )?criteri/i;
const KINDS_OF_TEST = /^(?:\S+ ){0,3}tests\b(?!\/)(?!.* (?:pass|cover|includ))/i;
const CHECKING = /\b(?:check|verif|test|review|confirm)|확인|검증|테스트/i;

/** How a clause says that criteria are checked. When that was `asked`, any command is taken for the answer. */
export function readCheck(clause: string, asked: boolean): Check | undefined {
  if (clause.length > 1000) return undefined;
  const quoted = [...clause.matchAll(/`([^`\n]+)`/g)].map(([, code = '']) => code.trim());
  const isProof =
    asked || /\b(?:verif(?:y|ied)|check(?:ed)?|tested) (?:it |this )?(?:with|by|using)\b/i.test(clause);
  const command =
    quoted.find((code) => QUOTED_TEST.test(code)) ??
    (isProof ? quoted.find((code) => /^[a-z.][\w./-]* \S|^\.\//.test(code)) : undefined) ??
    (asked && SHELL_LINE.test(clause) && !/ (?:passes|must|should|is|and) ?/.test(clause)
      ? clause.replace(/^\$ /, '')
      : undefined) ??
    BARE_TEST.exec(clause)?.[0].replace(/(?<=\w)\.$/, '');
  const runner = NAMED_RUNNER.exec(clause)?.[1]?.toLowerCase();

  // A test for each criterion says more than the command that runs them all.
  if (runner && (EACH.test(clause) || (asked && KINDS_OF_TEST.test(clause)))) return { by: 'runner', runner };
  if (command && command !== runner) return { by: 'command', command };
  if (
    runner &&
    (asked ||
      /\b(?:check|verif|tested|cover|pass)|\btests? (?:\w+ )?(?:with|in|using)\b|\btests? (?:for|per|each)/i.test(
        clause,
      ))
  )
    return { by: 'runner', runner };
  return BY_PERSON.test(clause) &&
    (asked || CHECKING.test(clause)) &&
    !/\b(?:no|not|without|today|currently)\b/i.test(clause)
    ? { by: 'person' }
    : undefined;
}

/** Whether the clause says only how to check, and names no behaviour. */
export function isOnlyCheck(clause: string, check: Check, asked: boolean): boolean {
  if (check.by !== 'command') return asked || SAYS_HOW.test(clause) || EACH.test(clause);
  const rest = withoutStop(clause.replace(check.command, ''));
  return SAYS_HOW.test(rest) || (asked && rest.split(/\s+/).length <= 5);
}
