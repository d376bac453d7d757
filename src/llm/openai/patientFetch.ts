import type { Agent, RequestInit as UndiciInit } from 'undici';

let dispatcher: Agent | undefined;

/**
 * Node's own `fetch` gives up after 300 s of silence, and has no option against it. This one leaves the time to
 * the Watchdog. It knows nothing of the editor's proxy settings, so it is for this machine only.
 */
export async function patientFetch(address: string, init: RequestInit): Promise<Response> {
  // A CommonJS package, so the bundles give it only as a default export.
  const { default: undici } = await import('undici');
  dispatcher ??= new undici.Agent({ headersTimeout: 0, bodyTimeout: 0 });
  // The same options as Node's, but their typings are of another version.
  const options = { ...(init as unknown as UndiciInit), dispatcher };
  const { body, status, headers } = await undici.fetch(address, options);
  return new Response(body, { status, headers: [...headers] });
}
