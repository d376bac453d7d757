export interface Agent {
  name: string;
  /** The program and its arguments. It never comes from a file in the workspace. */
  command: readonly string[];
  /** The npm package that installs it. */
  package?: string;
}

/** Coding agents that speak the Agent Client Protocol, by the id that `--agent` takes. */
export const AGENT_PRESETS: Record<string, Agent> = {
  claude: { name: 'Claude', command: ['claude-agent-acp'], package: '@agentclientprotocol/claude-agent-acp' },
  codex: { name: 'Codex', command: ['codex-acp'], package: '@agentclientprotocol/codex-acp' },
  copilot: { name: 'GitHub Copilot', command: ['copilot', '--acp', '--stdio'], package: '@github/copilot' },
  gemini: { name: 'Gemini', command: ['gemini', '--acp'], package: '@google/gemini-cli' },
  opencode: { name: 'opencode', command: ['opencode', 'acp'], package: 'opencode-ai' },
  qwen: { name: 'Qwen Code', command: ['qwen', '--acp'], package: '@qwen-code/qwen-code' },
};

const LAUNCHER = /^(?:node|npx|bunx?|deno|uvx?|python3?)(?:\.exe|\.cmd)?$/;

/** Any other agent, named after its program or script. */
export function agentFor(command: readonly string[]): Agent {
  const names = command
    .filter((part) => !part.startsWith('-'))
    .map((part) => part.split(/[\\/]/).at(-1) ?? '');
  return { name: names.find((name) => !LAUNCHER.test(name)) ?? names[0] ?? '', command };
}
