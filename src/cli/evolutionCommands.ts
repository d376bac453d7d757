import type { Command } from './command';
import { EXCLUDE_FLAG, EXCLUDE_USAGE } from './excludeFlag';
import { MODEL_FLAGS, MODEL_USAGE } from './modelFlags';

const [text, toggle] = [{ type: 'string' }, { type: 'boolean' }] as const;

export const evolutionCommands: Record<string, Command> = {
  evolve: {
    usage: `FILE [--generations N] [--calls N] [--no-review] [--check | --agent NAME] [--yes] [--branch] [--advice] [--status | --prompt ID [--choice ID] [--text TEXT]] [--keep-secrets] ${EXCLUDE_USAGE} ${MODEL_USAGE}`,
    summary:
      'Compare a seed with what was built, and settle what it leaves open. Resumes a round that is in progress.',
    operands: [1, 1],
    options: {
      ...MODEL_FLAGS,
      ...EXCLUDE_FLAG,
      'keep-secrets': toggle,
      generations: text,
      calls: text,
      'no-review': toggle,
      check: toggle,
      agent: text,
      yes: toggle,
      branch: toggle,
      advice: toggle,
      status: toggle,
      prompt: text,
      choice: text,
      text,
    },
    run: async (invocation) => (await import('./evolution/evolve')).evolve(invocation),
  },
};
