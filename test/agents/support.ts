import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { plain, scriptedServer } from '../support/scriptedServer';

/**
 * By the method that the agent heard: initialize, authenticate, new, setMode, prompt. An answer is the protocol's
 * result, or {signedOut}, {error}, {crash} or {hang}. That to a prompt is {updates, asks, text, stopReason},
 * and with {waits} the turn lasts until it is cancelled.
 */
type Script = Record<string, object | ((params: any, count: number) => object | Promise<object>)>;

/** The command of a real ACP process that follows the script, and what it has heard. */
export async function relayAgent(script: Script) {
  const server = await scriptedServer(async ({ body: { method, params } }) => {
    const answer = script[method] ?? {};
    return plain(200, typeof answer === 'function' ? await answer(params, heard(method).length) : answer);
  });
  onTestFinished(server.close);
  const all = () => server.requests.map(({ body }) => body);
  const heard = (method: string) => all().flatMap((entry) => (entry.method === method ? [entry.params] : []));
  return {
    command: [process.execPath, resolve('test/agents/relayAgent.mjs'), server.baseUrl],
    heard,
    methods: () => all().map(({ method }) => method),
    pids: () => [...new Set<number>(all().map(({ pid }) => pid))],
  };
}

export const textOf = ({ prompt }): string => prompt[0].text;

export function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
