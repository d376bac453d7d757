// A coding agent that speaks the real protocol, and asks a test what to do: node relayAgent.mjs URL
// It posts each request that it hears to the URL. See support.ts for what the test may answer.
import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { Readable, Writable } from 'node:stream';
import * as acp from '@agentclientprotocol/sdk';

const { agent, client } = acp.methods;
const OPTIONS = [
  { optionId: 'once', name: 'Allow once', kind: 'allow_once' },
  { optionId: 'never', name: 'Always reject', kind: 'reject_always' },
  { optionId: 'no', name: 'Reject', kind: 'reject_once' },
];
let sessions = 0;
const cancels = new EventEmitter();

async function tell(method, params) {
  const body = JSON.stringify({ method, params, pid: process.pid });
  const answer = await (await fetch(process.argv[2], { method: 'POST', body })).json();
  if (answer.signedOut) throw acp.RequestError.authRequired();
  if (answer.error) throw new acp.RequestError(-32603, answer.error);
  if (answer.crash) process.stderr.write(answer.crash, () => process.exit(3));
  if (answer.crash || answer.hang) await new Promise(() => setInterval(() => {}, 1000));
  return answer;
}

async function prompt({ params, client: peer }) {
  const { sessionId } = params;
  const cancelled = once(cancels, sessionId);
  const { updates = [], asks, waits, text = '', stopReason = 'end_turn' } = await tell('prompt', params);
  const update = (fields) => peer.notify(client.session.update, { sessionId, update: fields });
  for (const fields of updates) await update(fields);
  if (asks) {
    const toolCall = { toolCallId: 'call', title: asks };
    await tell(
      'outcome',
      await peer.request(client.session.requestPermission, { sessionId, toolCall, options: OPTIONS }),
    );
  }
  for (const piece of text.match(/[^]{1,40}/gu) ?? [])
    await update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: piece } });
  if (waits) await cancelled;
  return { stopReason: waits ? 'cancelled' : stopReason };
}

const args = process.argv.slice(3);
const start = {
  cwd: process.cwd(),
  files: readdirSync('.'),
  args,
  policy: args.includes('--policy') ? readFileSync(args.at(-1), 'utf8') : undefined,
  env: Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(PWD|OUROBOROS_|OPENCODE_)/.test(name)),
  ),
};

acp
  .agent({ name: 'relay' })
  .onRequest(agent.initialize, async () => ({
    protocolVersion: acp.PROTOCOL_VERSION,
    ...(await tell('initialize', start)),
  }))
  .onRequest(agent.authenticate, ({ params }) => tell('authenticate', params))
  .onRequest(agent.session.new, async ({ params }) => ({
    sessionId: `s${++sessions}`,
    ...(await tell('new', params)),
  }))
  .onRequest(agent.session.setMode, ({ params }) => tell('setMode', params))
  .onRequest(agent.session.close, ({ params }) => tell('close', params))
  .onNotification(agent.session.cancel, async ({ params }) => {
    await tell('cancel', params);
    cancels.emit(params.sessionId);
  })
  .onRequest(agent.session.prompt, prompt)
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
