import type { Command } from './command';
import { chatModelFrom, interviewerFrom, MODEL_FLAGS, MODEL_USAGE } from './modelFlags';

const TEXT = { type: 'string' } as const;

export const mcpCommands: Record<string, Command> = {
  mcp: {
    usage: `[--threshold NUMBER] [--exclude PATTERN,PATTERN] ${MODEL_USAGE} [--advice]`,
    summary: 'Serve the interview to a coding agent, over MCP on stdio',
    operands: [0, 0],
    options: { ...MODEL_FLAGS, threshold: TEXT, exclude: TEXT, advice: { type: 'boolean' } },
    async run(invocation) {
      const { dir, option, flag } = invocation;
      const threshold = option('threshold');
      const settings = {
        dir,
        threshold: threshold === undefined ? undefined : Number(threshold),
        exclude: option('exclude')?.split(',') ?? [],
        advice: flag('advice'),
        model: await chatModelFrom(invocation),
        interviewer: await interviewerFrom(invocation),
      };
      if (process.stdin.isTTY) console.error('Waiting for an MCP client on stdin. Press Ctrl+C to stop.');
      const { serve } = await import('../mcp/serve');
      await serve(settings);
      return undefined;
    },
  },
};
