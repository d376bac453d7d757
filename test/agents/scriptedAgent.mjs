// A coding agent that speaks the real protocol and follows a script: node scriptedAgent.mjs SCRIPT.json
// The script has a list of steps for each time it is started. It notes what it hears in SCRIPT.json.log.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import * as acp from '@agentclientprotocol/sdk';

const log = `${process.argv[2]}.log`;
const note = (entry) => appendFileSync(log, `${JSON.stringify(entry)}\n`);
const turns = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const turn = existsSync(log) ? readFileSync(log, 'utf8').split('{"prompt"').length - 1 : 0;
const { agent, client } = acp.methods;
const OPTIONS = [
  { optionId: 'always', name: 'Always allow', kind: 'allow_always' },
  { optionId: 'once', name: 'Allow once', kind: 'allow_once' },
  { optionId: 'no', name: 'Reject', kind: 'reject_once' },
];
let folder;

async function take(step, toolCallId, peer) {
  const update = (fields) => peer.notify(client.session.update, { sessionId: 's', update: fields });
  if (step.say)
    await update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: step.say } });
  if (step.write) {
    const path = join(folder, step.write);
    const toolCall = {
      toolCallId,
      title: `Write ${step.write}`,
      content: [{ type: 'diff', path, newText: step.text }],
    };
    await update({ sessionUpdate: 'tool_call', ...toolCall });
    const { outcome } = step.ask
      ? await peer.request(client.session.requestPermission, { sessionId: 's', toolCall, options: OPTIONS })
      : { outcome: { optionId: 'once' } };
    note({ outcome });
    if (outcome.optionId === 'once') writeFileSync(path, step.text);
    await update({
      sessionUpdate: 'tool_call_update',
      toolCallId,
      status: outcome.optionId === 'once' ? 'completed' : 'failed',
    });
  }
  if (step.hang) {
    note({ pids: [process.pid, spawn(process.execPath, ['-e', 'setTimeout(() => {}, 120000)']).pid] });
    await new Promise(() => {});
  }
  if (step.crash) process.stderr.write(step.crash, () => process.exit(3));
  if (step.crash) await new Promise(() => {});
  if (step.signedOut) throw acp.RequestError.authRequired();
}

acp
  .agent({ name: 'scripted' })
  .onRequest(agent.initialize, () => ({ protocolVersion: acp.PROTOCOL_VERSION }))
  .onRequest(agent.session.new, ({ params }) => {
    folder = params.cwd;
    return { sessionId: 's' };
  })
  .onNotification(agent.session.cancel, () => note({ cancelled: true }))
  .onRequest(agent.session.prompt, async ({ params, client: peer }) => {
    note({ prompt: params.prompt[0].text, key: process.env.OUROBOROS_API_KEY });
    const steps = turns[turn] ?? [];
    for (const [index, step] of steps.entries()) await take(step, `call${index}`, peer);
    return { stopReason: steps.at(-1)?.stop ?? 'end_turn' };
  })
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
