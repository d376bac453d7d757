import type { Command } from './command';

export const seedCommands: Record<string, Command> = {
  check: {
    usage: 'FILE',
    summary: 'Check a seed for errors, vague wording, weak criteria and stale facts',
    operands: [1, 1],
    run: async (invocation) => (await import('./seeds/inspect')).check(invocation),
  },
  diff: {
    usage: 'OLD NEW',
    summary: 'Show what changed between two seeds',
    operands: [2, 2],
    run: async (invocation) => (await import('./seeds/inspect')).diff(invocation),
  },
  verify: {
    usage: 'FILE [--yes] [--base REF] [--reviewed TAG|NUMBER] [--timeout SECONDS]',
    summary: "Run the commands of a seed's criteria, once you have agreed to them",
    operands: [1, 1],
    options: {
      yes: { type: 'boolean' },
      base: { type: 'string' },
      reviewed: { type: 'string' },
      timeout: { type: 'string' },
    },
    run: async (invocation) => (await import('./seeds/verify')).verify(invocation),
  },
  export: {
    usage: 'FILE --to markdown|spec-kit|kiro|openspec [--out FILE] [--force]',
    summary: "Write a seed in another tool's format. A Markdown brief is printed unless --out names a file",
    operands: [1, 1],
    options: { to: { type: 'string' }, out: { type: 'string' }, force: { type: 'boolean' } },
    run: async (invocation) => (await import('./seeds/exportTo')).exportTo(invocation),
  },
};
