/** How a client starts the server. No shell is involved. */
export interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

interface Client {
  label: string;
  /** Where the lines go. */
  description: string;
  agent: string;
  configuration: (launch: Launch) => string;
}

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
const common = (launch: Launch) => json({ mcpServers: { ouroboros: launch } });

/** Codex gives a call 300 s, which is what one criterion may take, and a call may run many. */
const TOOL_TIMEOUT_SECONDS = 3600;

/** A JSON string is also a TOML one. */
function toml({ command, args, env = {} }: Launch): string {
  const settings = Object.entries(env).map(([name, value]) => `env.${name} = ${JSON.stringify(value)}\n`);
  const list = args.map((arg) => JSON.stringify(arg)).join(', ');
  return `[mcp_servers.ouroboros]\ncommand = ${JSON.stringify(command)}\nargs = [${list}]\ntool_timeout_sec = ${TOOL_TIMEOUT_SECONDS}\n${settings.join('')}`;
}

export const CLIENTS: Client[] = [
  { label: 'Claude Code', description: '.mcp.json', agent: 'Claude', configuration: common },
  { label: 'Codex', description: '.codex/config.toml', agent: 'Codex', configuration: toml },
  { label: 'Cursor', description: '.cursor/mcp.json', agent: 'its agent', configuration: common },
  { label: 'Gemini CLI', description: '.gemini/settings.json', agent: 'Gemini', configuration: common },
  {
    label: 'VS Code before 1.101',
    description: '.vscode/mcp.json',
    agent: 'the agent',
    configuration: (launch) => json({ servers: { ouroboros: { type: 'stdio', ...launch } } }),
  },
  {
    label: 'Another client',
    description: 'its list of MCP servers',
    agent: 'the agent',
    configuration: common,
  },
];
