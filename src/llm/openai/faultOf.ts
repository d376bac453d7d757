import * as z from 'zod';
import { codeOf, messageOf } from '../../text/problem';
import { Fault, type FaultCode } from '../faults';
import { withoutKey, type Endpoint } from './client';

const maybe = <Shape extends z.ZodType>(shape: Shape) => shape.optional().catch(undefined);

const Complaint = z
  .union([z.string().transform((message): Record<string, unknown> => ({ message })), z.looseObject({})])
  .pipe(
    z.object({
      message: maybe(z.string()),
      detail: maybe(z.string()),
      type: maybe(z.string()),
      code: maybe(z.union([z.string(), z.number()])),
      param: maybe(z.string()),
      n_ctx: maybe(z.number()),
    }),
  );

/** The SDK's APIError. Inside a 200 it has no status. */
const ServerError = z.object({
  status: maybe(z.number()),
  headers: maybe(z.custom<Headers>()),
  error: Complaint,
});

/** The first row that matches wins. Words come first, since servers disagree on statuses. */
const SIGNS: [FaultCode, RegExp | undefined, number[]][] = [
  [
    'no-credit',
    /insufficient_quota|credit.balance|(spend|usage)_limit_exceeded|insufficient (balance|credit)/i,
    [402],
  ],
  ['rate-limited', /rate_limit|slow_down/i, [429]],
  [
    'context-overflow',
    /exceed_context_size|context.(length|size|window)|(prompt|input) is too long|input token count|too many tokens/i,
    [413],
  ],
  ['bad-key', /invalid.api.key|api.key.(not.valid|invalid)|valid api key|authentication_error/i, [401]],
  ['filtered', /content_filter|content_policy/i, []],
  // OpenRouter's 404 when no provider takes a schema.
  ['rejected', /handle the requested parameters/i, []],
  [
    'unknown-model',
    /model_not_found|DeploymentNotFound|model.{0,80}(not found|not exist)|not a valid model/i,
    [404],
  ],
  ['forbidden', undefined, [403]],
  ['redirected', undefined, [301, 302, 303, 307, 308]],
  ['not-an-endpoint', undefined, [405]],
  ['rejected', /response_format|json.schema|grammar/i, [400, 415, 422, 501]],
];

/** Whether a provider's complaint, passed on without its status, is that the request was too long. */
export function tellsOfOverflow(words: string): boolean {
  return SIGNS.find(([, sign]) => sign?.test(words))?.[0] === 'context-overflow';
}

/** Names what went wrong in a request. */
export function faultOf(error: unknown, model: string, endpoint: Endpoint): Fault {
  if (error instanceof Fault) return error;
  const parsed = ServerError.safeParse(error);
  if (!parsed.success) return transportFault(error, model, endpoint);

  const { headers, error: complaint } = parsed.data;
  const status = parsed.data.status ?? Number(complaint.code);
  const said = withoutKey(complaint.message ?? complaint.detail ?? '', endpoint);
  const words = [complaint.type, complaint.code, said].join(' ');
  const code = SIGNS.find(
    ([, sign, statuses]) => sign?.test(words) === true || statuses.includes(status),
  )?.[0];
  const retryAfterMs = headers && retryAfter(headers);
  const details = [
    said || (status ? `status ${status}` : ''),
    complaint.param && !said.includes(complaint.param) && `field ${complaint.param}`,
    code === 'redirected' && `to ${withoutKey(headers?.get('location') ?? 'nowhere', endpoint)}`,
    retryAfterMs && `it asks for a pause of ${Math.ceil(retryAfterMs / 1000)} s`,
  ];
  const stated = /(?:context (?:length|size|window) (?:is|of)(?: only)?|tokens >) \(?(\d{3,})/i.exec(
    said,
  )?.[1];
  return new Fault(code ?? 'server-error', model, {
    detail: details.filter(Boolean).join('; '),
    retryAfterMs,
    contextTokens: complaint.n_ctx ?? (stated === undefined ? undefined : Number(stated)),
  });
}

function transportFault(error: unknown, model: string, endpoint: Endpoint): Fault {
  if (error instanceof SyntaxError)
    return new Fault('broken-stream', model, { detail: 'a chunk was not JSON' });
  if (error instanceof TypeError && error.message === 'terminated') return new Fault('broken-stream', model);
  let root = error;
  while (root instanceof Error && root.cause instanceof Error) root = root.cause;
  const cause = codeOf(root) ?? withoutKey(messageOf(root), endpoint);
  return new Fault('unreachable', model, { detail: `${cause} at ${new URL(endpoint.baseUrl).origin}` });
}

function retryAfter(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const waits = [parseFloat(headers.get('retry-after-ms') ?? ''), after ? Number(after) * 1000 : NaN];
  const wait = [...waits, Date.parse(after) - Date.now()].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
