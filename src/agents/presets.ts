import { Problem } from '../text/problem';

/** How an agent is kept from its own tools while it serves as a model. */
interface Restraints {
  args?: string[];
  /** A file that the agent reads its rules from, and the flag that names it. */
  file?: { flag: string; name: string; text: string };
  /** An object is merged, as JSON, over what the user has in that variable. */
  env?: Record<string, string | object>;
  /** The `_meta` of each new session. */
  sessionMeta?: Record<string, unknown>;
  /** The mode that each session is put into. */
  mode?: string;
}

export interface Agent {
  name: string;
  /** The program and its arguments. It never comes from a file in the workspace. */
  command: readonly string[];
  /** The npm package that installs it. */
  package?: string;
  /** For an adapter: the agent's own program, which people may have without it. */
  adapts?: string;
  /** The command with which a person signs in. */
  signIn?: string;
  /** It wants `authenticate` with this method before its first session. */
  authMethod?: string;
  asModel?: Restraints;
  /** It follows the agent's documentation, and has never been run. */
  untested?: true;
}

const DENY_ALL = { '*': 'deny' };
/** In place of an agent's own instructions, which are about writing code. */
const PLAIN_PROMPT = 'Follow the instructions given.';

/**
 * Coding agents that speak the Agent Client Protocol, by the id that `--agent` and `--model-agent` take.
 * An empty list of tools or servers would allow them all, so such lists name one that does not exist: "none".
 */
export const AGENT_PRESETS: Record<string, Agent> = {
  claude: {
    name: 'Claude',
    command: ['claude-agent-acp'],
    package: '@agentclientprotocol/claude-agent-acp',
    adapts: 'claude',
    signIn: 'claude',
    asModel: {
      env: { CLAUDE_CODE_DISABLE_TERMINAL_TITLE: '1' },
      sessionMeta: {
        claudeCode: {
          options: {
            tools: [],
            settingSources: [],
            strictMcpConfig: true,
            persistSession: false,
            title: 'Ouroboros',
          },
        },
      },
    },
  },
  codex: {
    name: 'Codex',
    command: ['codex-acp'],
    package: '@agentclientprotocol/codex-acp',
    adapts: 'codex',
    signIn: 'codex login',
    asModel: {
      env: {
        INITIAL_AGENT_MODE: 'read-only',
        CODEX_CONFIG: {
          web_search: 'disabled',
          features: {
            shell_tool: false,
            view_image: false,
            multi_agent: false,
            goals: false,
            apps: false,
            plugins: false,
          },
        },
      },
    },
  },
  copilot: {
    name: 'GitHub Copilot',
    command: ['copilot', '--acp', '--stdio'],
    package: '@github/copilot',
    signIn: 'copilot login',
    asModel: { args: ['--available-tools=none', '--disable-builtin-mcps', '--no-custom-instructions'] },
  },
  cursor: {
    name: 'Cursor',
    command: ['agent', 'acp'],
    signIn: 'agent login',
    authMethod: 'cursor_login',
    asModel: { mode: 'ask' },
    untested: true,
  },
  gemini: {
    name: 'Gemini CLI',
    command: ['gemini', '--acp'],
    package: '@google/gemini-cli',
    signIn: 'gemini',
    // Its read-only mode does not hold in a folder that it does not trust.
    asModel: {
      args: ['--allowed-mcp-server-names=none', '--extensions=none'],
      file: {
        flag: '--policy',
        name: 'no-tools.toml',
        text: '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n',
      },
    },
  },
  opencode: {
    name: 'opencode',
    command: ['opencode', 'acp'],
    package: 'opencode-ai',
    signIn: 'opencode auth login',
    asModel: {
      env: {
        OPENCODE_CONFIG_CONTENT: {
          permission: DENY_ALL,
          share: 'disabled',
          // An agent of our own, since the user's may allow itself tools. A title would cost a call for each request.
          default_agent: 'ouroboros',
          agent: {
            ouroboros: { mode: 'primary', prompt: PLAIN_PROMPT, permission: DENY_ALL },
            title: { disable: true },
          },
        },
      },
    },
  },
  qwen: {
    name: 'Qwen Code',
    command: ['qwen', '--acp'],
    package: '@qwen-code/qwen-code',
    signIn: 'qwen',
    asModel: {
      args: [
        '--approval-mode=plan',
        '--core-tools=none',
        '--exclude-tools=agent,skill,tool_search,task_stop,send_message,exit_plan_mode,ask_user_question',
        '--allowed-mcp-server-names=none',
        '--chat-recording=false',
        `--system-prompt=${PLAIN_PROMPT}`,
      ],
    },
  },
};

const LAUNCHER = /^(?:node|npx|bunx?|deno|uvx?|python3?)(?:\.exe|\.cmd)?$/;

/** Any other agent, named after its program or script. */
export function agentFor(command: readonly string[]): Agent {
  const names = command
    .filter((part) => !part.startsWith('-'))
    .map((part) => part.split(/[\\/]/).at(-1) ?? '');
  return { name: names.find((name) => !LAUNCHER.test(name)) ?? names[0] ?? '', command };
}

/** What a flag names: a preset's id, or any other agent as a JSON list of its program and arguments. */
export function agentNamed(given: string, flag: string): Agent {
  const preset = Object.hasOwn(AGENT_PRESETS, given) ? AGENT_PRESETS[given] : undefined;
  const command = listIn(given);
  if (preset) return preset;
  if (command?.[0]) return agentFor(command);
  const presets = Object.keys(AGENT_PRESETS).join(', ');
  throw new Problem(
    'usage',
    `${flag} takes one of ${presets}; or a JSON list such as ["my-agent", "--acp"].`,
  );
}

function listIn(json: string): string[] | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return Array.isArray(value) && value.every((part) => typeof part === 'string') ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The remedy for an agent whose program is missing, without a full stop. */
export function howToInstall(agent: Agent): string {
  if (agent.package)
    return `Install ${agent.adapts ? 'its adapter' : 'it'} with "npm install -g ${agent.package}"`;
  return agent.asModel ? `Install the ${agent.name} command line` : 'Give its whole path';
}
