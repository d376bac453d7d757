import type OpenAI from 'openai';
import type { TrafficLog } from '../chatModel';
import { Fault } from '../faults';
import { isLoopback, type Quirks } from '../presets';
import type { Patience } from '../watchdog';
import { patientFetch } from './patientFetch';

export interface Endpoint {
  baseUrl: string;
  key?: string | undefined;
  /** By default, those of the preset at that address. */
  quirks?: Quirks | undefined;
  /** Sent beside the usual ones. */
  headers?: Record<string, string> | undefined;
  log?: TrafficLog | undefined;
  patience?: Patience | undefined;
}

/** Everything that the SDK would read from the environment is given, so that none of it reaches a server. */
export async function clientFor(endpoint: Endpoint, model: string): Promise<OpenAI> {
  if (endpoint.key && !/^[!-~]+$/.test(endpoint.key)) {
    throw new Fault('bad-key', model, { detail: 'it holds a space or a character that no key has' });
  }
  const { default: Client } = await import('openai');
  return new Client({
    baseURL: endpoint.baseUrl,
    // The SDK refuses an empty key. The real one is added in `fetchFrom`.
    apiKey: 'unused',
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: 'off',
    // Its retries cannot be cancelled, and it retries an empty account.
    maxRetries: 0,
    // The Watchdog keeps the time.
    timeout: 2 ** 31 - 1,
    fetch: (url, init) => fetchFrom(endpoint, url, init),
  });
}

/** Some servers echo the key in an error. */
export function withoutKey(text: string, { key }: Endpoint): string {
  // A placeholder such as "x" is no secret, and hiding it would garble the text.
  return key && key.length >= 6 ? text.replaceAll(key, '[key]') : text;
}

/** A reply may well use a word that also serves as a key, such as "ollama", so only a long key is hidden there. */
export function replyWithoutKey(text: string, endpoint: Endpoint): string {
  return (endpoint.key?.length ?? 0) >= 16 ? withoutKey(text, endpoint) : text;
}

async function fetchFrom(endpoint: Endpoint, url: string | URL | Request, init: RequestInit = {}) {
  const address = url instanceof Request ? url.url : String(url);
  const body = typeof init.body === 'string' ? `\n${init.body}` : '';
  endpoint.log?.(withoutKey(`${init.method ?? 'GET'} ${address}${body}`, endpoint));
  // The SDK's headers are replaced, since it merges OPENAI_CUSTOM_HEADERS in whatever it is told.
  const headers = {
    accept: 'application/json',
    'user-agent': 'ouroboros-interview',
    ...(body && { 'content-type': 'application/json' }),
    ...(endpoint.key && { authorization: `Bearer ${endpoint.key}` }),
    ...endpoint.headers,
  };
  const response = await (isLoopback(address) ? patientFetch : fetch)(address, {
    ...init,
    headers,
    redirect: 'manual',
  });
  if (response.ok) return response;
  const text = withoutKey(await response.text(), endpoint);
  endpoint.log?.(`Status ${response.status}\n${text}`);
  const { status } = response;
  return status === 304
    ? response
    : Response.json({ error: errorIn(text) }, { status, headers: response.headers });
}

/** The SDK reads only `{error: {…}}`. Servers also send arrays, strings, bare objects and pages. */
export function errorIn(body: string): unknown {
  let parsed: unknown;
  try {
    parsed = JSON.parse(body);
  } catch {
    return { message: body.trimStart().startsWith('<') ? '' : body };
  }
  const [first] = [parsed].flat();
  const error = typeof first === 'object' && first !== null && 'error' in first ? first.error : first;
  return typeof error === 'string' ? { message: error } : error;
}
