import { fileURLToPath } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  inputResponse,
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { name, version } from '../../package.json';
import { Forms } from './forms';
import { GUIDE, guideFor } from './guide';
import { Projects, type Settings } from './Projects';
import { refusal, type Result } from './results';
import type { Call, Tool } from './tool';
import { evolutionTools } from './tools/evolutionTools';
import { fanoutTools } from './tools/fanoutTools';
import { interviewTools } from './tools/interviewTools';
import { lateralTools } from './tools/lateralTools';

const TOOLS = { ...interviewTools, ...lateralTools, ...fanoutTools, ...evolutionTools };
const HEARTBEAT_MS = 10_000;

/** Resolves when the client has gone. */
export async function serve(settings: Settings): Promise<void> {
  const projects = new Projects(settings);
  const connection = serveStdio(() => serverFor(settings, projects), {
    onerror: (error) => console.error(error.message),
  });
  await new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  await projects.dispose();
  await connection.close();
}

function serverFor(settings: Settings, projects: Projects): McpServer {
  const server = new McpServer({ name, title: 'Ouroboros Interview', version }, { instructions: GUIDE });
  const forms = new Forms();
  for (const [toolName, tool] of Object.entries(TOOLS)) {
    const { title, description, input, readOnly = false } = tool;
    const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false };
    server.registerTool(
      toolName,
      { title, description, annotations, inputSchema: shownOnly(input) },
      (args, context) => {
        const client = capabilitiesOf(server, context);
        const { form, url } = client.elicitation ?? {};
        return respond(tool, args, context, {
          settings,
          projects,
          signal: context.mcpReq.signal,
          forms: client.elicitation && (form !== undefined || url === undefined) ? forms : undefined,
          roots: () => ('roots' in client ? rootsIn(context) : []),
        });
      },
    );
  }
  server.registerPrompt(
    'interview',
    {
      title: 'Interview me',
      description: 'Turn a vague idea into a specification, one question at a time',
      argsSchema: z.object({ idea: z.string().optional().describe('What you want to build') }).prefault({}),
    },
    ({ idea }) => ({ messages: [{ role: 'user', content: { type: 'text', text: guideFor(idea) } }] }),
  );
  return server;
}

async function respond(tool: Tool, args: unknown, { mcpReq }: ServerContext, call: Call): Promise<Result> {
  const heartbeat = keepAlive(mcpReq);
  try {
    // After a form the call comes again. Its arguments were acted on the first time.
    const form = mcpReq.requestState<string>();
    return await (form !== undefined && call.forms
      ? call.forms.take(form, mcpReq.inputResponses)
      : tool.run(args, call));
  } catch (error) {
    if (!(error instanceof RootsNeeded)) return refusal(error);
    return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
  } finally {
    clearInterval(heartbeat);
  }
}

/** A local model can take longer than a client waits in silence. */
function keepAlive({ _meta, notify }: ServerContext['mcpReq']): NodeJS.Timeout | undefined {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return setInterval(() => {
    const params = { progressToken, progress: (progress += 1) };
    notify({ method: 'notifications/progress', params }).catch(() => undefined);
  }, HEARTBEAT_MS);
}

/** Advertises the schema, and leaves the checking to the tool. */
function shownOnly(input: z.ZodObject): StandardSchemaWithJSON {
  return { '~standard': { ...input['~standard'], validate: (value: unknown) => ({ value }) } };
}

function capabilitiesOf({ server }: McpServer, { mcpReq }: ServerContext): ClientCapabilities {
  const envelope: Record<string, ClientCapabilities> = mcpReq.envelope ?? {};
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Clients from before 2026 declare them only once.
  return envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities() ?? {};
}

class RootsNeeded extends Error {}

function rootsIn({ mcpReq }: ServerContext): string[] {
  const response = inputResponse(mcpReq.inputResponses, 'roots');
  if (response.kind !== 'roots') throw new RootsNeeded();
  return response.roots.flatMap(({ uri }) => {
    try {
      return fileURLToPath(uri);
    } catch {
      // It is no folder on this machine.
      return [];
    }
  });
}
