import { Problem } from '../text/problem';
import type { Command, Invocation } from './command';
import { EXCLUDE_FLAG, EXCLUDE_USAGE, excludesFrom } from './excludeFlag';
import { chatModelFrom, MODEL_FLAGS, MODEL_USAGE } from './modelFlags';

/** Checked now, since later only the agent would hear of it. */
async function thresholdFrom({ option }: Invocation): Promise<number | undefined> {
  const given = option('threshold');
  if (given === undefined) return undefined;
  const { isThreshold, THRESHOLD_RANGE } = await import('../interview/startInterview');
  if (isThreshold(Number(given))) return Number(given);
  throw new Problem('usage', `--threshold takes a number ${THRESHOLD_RANGE}.`);
}

export const mcpCommands: Record<string, Command> = {
  mcp: {
    usage: `[--threshold NUMBER] ${EXCLUDE_USAGE} ${MODEL_USAGE} [--advice]`,
    summary: 'Serve the interview to a coding agent, over MCP on stdio',
    operands: [0, 0],
    options: { ...MODEL_FLAGS, ...EXCLUDE_FLAG, threshold: { type: 'string' }, advice: { type: 'boolean' } },
    async run(invocation) {
      const settings = {
        dir: invocation.dir,
        threshold: await thresholdFrom(invocation),
        exclude: excludesFrom(invocation),
        advice: invocation.flag('advice'),
        model: await chatModelFrom(invocation),
      };
      if (process.stdin.isTTY) console.error('Waiting for an MCP client on stdin. Press Ctrl+C to stop.');
      const { serve } = await import('../mcp/serve');
      await serve(settings);
      return undefined;
    },
  },
};
