import type { Place } from '../../workspace/survey';

/** "the POST /orders route in src/orders.js" */
export function describePlace({ kind, name, file }: Place): string {
  return kind === 'file' ? file : `the ${name} ${kind} in ${file}`;
}
