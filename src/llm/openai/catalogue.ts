import * as z from 'zod';
import { Fault } from '../faults';
import { presetAt } from '../presets';
import { clientFor, type Endpoint } from './client';
import { faultOf } from './faultOf';

const LIST_WAIT_MS = 15_000;
const PROBE_WAIT_MS = 2000;

const size = z.number().positive().optional().catch(undefined);
const ModelList = z.object({
  // Ollama gives null while it has no model.
  data: z
    .array(z.object({ id: z.string(), context_length: size, max_model_len: size }))
    .nullable()
    .transform((models) => models ?? []),
});

/** The names of an endpoint's models, sorted. */
export async function listModels(endpoint: Endpoint, signal: AbortSignal): Promise<string[]> {
  const { host } = new URL(endpoint.baseUrl);
  try {
    const { client, path } = await listingOf(endpoint, host);
    const list = ModelList.safeParse(await client.get(path, { signal, timeout: LIST_WAIT_MS }));
    if (!list.success) throw new Fault('not-an-endpoint', host);
    return [...new Set(list.data.data.map(({ id }) => id))].sort();
  } catch (error) {
    signal.throwIfAborted();
    throw faultOf(error, host, endpoint);
  }
}

async function listingOf(endpoint: Endpoint, name: string) {
  const { listing } = endpoint.quirks ?? presetAt(endpoint.baseUrl) ?? {};
  if (listing !== 'anthropic') return { client: await clientFor(endpoint, name), path: '/models' };
  const headers = { 'anthropic-version': '2023-06-01', ...(endpoint.key && { 'x-api-key': endpoint.key }) };
  // A page holds 20 unless more are asked for.
  return { client: await clientFor({ ...endpoint, headers }, name), path: '/models?limit=1000' };
}

const LlamaProperties = z.object({ default_generation_settings: z.object({ n_ctx: size }) });
const OllamaLoaded = z.object({ models: z.array(z.object({ name: z.string(), context_length: size })) });
const OLLAMA_LEAST_CONTEXT = 4096;

/** Where servers state a context size, relative to the base URL. */
const REPORTS: Record<string, (body: unknown, model: string) => number | undefined> = {
  '../props': (body) => LlamaProperties.parse(body).default_generation_settings.n_ctx,
  // Ollama cuts a long request without a word, and tells the size only of a model that is loaded.
  '../api/ps': (body, model) =>
    OllamaLoaded.parse(body).models.find(({ name }) => [model, `${model}:latest`].includes(name))
      ?.context_length ?? OLLAMA_LEAST_CONTEXT,
  models: (body, model) => {
    const listed = ModelList.parse(body).data.find(({ id }) => id === model);
    return listed?.context_length ?? listed?.max_model_len;
  },
};

/** The context size that the server reports, if it has any way to. */
export async function reportedContext(endpoint: Endpoint, model: string, signal: AbortSignal) {
  const client = await clientFor(endpoint, model);
  const reports = await Promise.allSettled(
    Object.entries(REPORTS).map(async ([path, read]) => {
      const { href } = new URL(path, `${endpoint.baseUrl}/`);
      return read(
        await client.get(href, { signal: AbortSignal.any([signal, AbortSignal.timeout(PROBE_WAIT_MS)]) }),
        model,
      );
    }),
  );
  signal.throwIfAborted();
  return reports.map((report) => (report.status === 'fulfilled' ? report.value : undefined)).find(Boolean);
}
