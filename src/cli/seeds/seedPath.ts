import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Invocation } from '../command';

/** Other commands print paths from the workspace, and a shell completes them from the current folder. */
export function seedPath({ dir, operands }: Invocation, index = 0): string {
  const file = operands[index] ?? '';
  return [resolve(dir, file), resolve(file)].find((path) => existsSync(path)) ?? resolve(dir, file);
}
