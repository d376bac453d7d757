import { shorten } from '../../text/phrases';
import { testsStillFit } from '../../verify/anotherLook';
import { whyItCannotFail } from '../../verify/cannotFail';
import { originsOf } from '../../verify/origins';
import { type Flaw, headOf, warning } from '../diagnostic';
import type { SeedItem, SeedSource } from '../items';
import type { Criterion } from '../schema';
import { append, remove, replaceItem } from '../yaml/edits';

/** Criteria whose check is missing, or proves less than it seems to. */
export function weakCriteria(source: SeedSource, items: readonly SeedItem[]): Flaw[] {
  const { text, seed, root } = source;
  const criteria = items.flatMap((item) => (item.criterion ? [{ ...item, criterion: item.criterion }] : []));
  if (criteria.length === 0) {
    const place = root.children.get('acceptance_criteria')?.key ?? headOf(text, root);
    return [warning('no-criteria', 'Nothing says when the work is done. Add acceptance_criteria.', place)];
  }
  const uses = new Map<string, number>();
  for (const { criterion } of criteria) uses.set(checkOf(criterion), (uses.get(checkOf(criterion)) ?? 0) + 1);

  const origins = originsOf(seed);

  return criteria.flatMap((item, index) => {
    const { criterion, node } = item;
    const command = node.children.get('verify_command');
    if (criterion.description === '') {
      return [
        warning(
          'empty',
          'This criterion says nothing, and the reference refuses it. Describe it, or remove it.',
          item.wording,
        ),
      ];
    }
    if (!criterion.verify_command || !command) {
      return criterion.expected_artifacts || criterion.verify_exemption_reason
        ? []
        : [unverifiable(text, item)];
    }
    const findings: Flaw[] = [];
    const sharers = uses.get(checkOf(criterion)) ?? 0;
    if (sharers > 1) {
      const message = `${sharers} criteria share this command, so it cannot tell which of them is met. Give each its own test or output_assertion.`;
      findings.push(warning('shared-command', message, headOf(text, command)));
    }
    const cause = whyItCannotFail(criterion.verify_command);
    if (cause) {
      const message = `This never counts as passed. ${cause}`;
      findings.push(warning('always-passes', message, headOf(text, command)));
    }
    const formerly = origins[index]?.formerly;
    if (formerly !== undefined) {
      const message = `Its check was made for other words: "${shorten(formerly, 200)}". Look at its tests again.`;
      const fix = { title: 'Its tests still fit', edits: testsStillFit(source, index) };
      findings.push(warning('reworded', message, headOf(text, item.wording), [fix]));
    }
    const assertion = node.children.get('output_assertion');
    if (
      typeof assertion?.value === 'string' &&
      !criterion.output_assertion &&
      !/^\s*(none)?\s*$/i.test(assertion.value)
    ) {
      const message =
        'This only restates success, so it is dropped. Give text that the command prints, or remove it.';
      const fix = { title: 'Remove the assertion', edits: remove(text, node, assertion) };
      findings.push(warning('dropped-assertion', message, assertion, [fix]));
    }
    return findings;
  });
}

function checkOf({ verify_command, output_assertion, expected_artifacts }: Criterion): string {
  return JSON.stringify([verify_command, output_assertion, expected_artifacts]);
}

function unverifiable(text: string, { text: description, list, node, wording }: SeedItem): Flaw {
  const adding = (title: string, key: string, value: string) => {
    if (node.children.has(key)) return [];
    const added = { [key]: value };
    const edits =
      wording === node ? replaceItem(text, list, node, { description, ...added }) : append(text, node, added);
    return [{ title, edits }];
  };
  return warning(
    'unverifiable',
    'Nothing can check this criterion. Add a verify_command or expected_artifacts, or a verify_exemption_reason if a person checks it.',
    headOf(text, wording),
    [
      ...adding('Add a command', 'verify_command', ''),
      ...adding('Have a person check it', 'verify_exemption_reason', 'A person checks this'),
    ],
  );
}
