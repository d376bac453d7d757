import type { Invocation } from './command';

export const EXCLUDE_USAGE = '[--exclude PATTERN,PATTERN]';
export const EXCLUDE_FLAG = { exclude: { type: 'string' } } as const;

export function excludesFrom({ option }: Invocation): string[] {
  return (option('exclude') ?? '').split(',').flatMap((pattern) => pattern.trim() || []);
}
