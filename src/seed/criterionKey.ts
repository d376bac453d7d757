import { createHash } from 'node:crypto';

interface Keyed {
  description: string;
  verify_command?: string | undefined;
  expected_artifacts?: readonly string[] | undefined;
  output_assertion?: string | undefined;
}

/** The key that the reference derives from what a criterion says and how it is checked. */
export function criterionKey(criterion: Keyed): string {
  const identity = JSON.stringify({
    description: criterion.description,
    expected_artifacts: criterion.expected_artifacts ?? [],
    output_assertion: criterion.output_assertion ?? null,
    verify_command: criterion.verify_command ?? null,
  });
  return `ac_${createHash('sha256').update(identity).digest('hex').slice(0, 16)}`;
}
