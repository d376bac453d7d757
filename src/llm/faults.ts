import { shorten } from '../text/phrases';
import { Problem } from '../text/problem';

interface Kind {
  /** Follows the model's name. */
  cause: string;
  remedy: string;
  /** It may go away by itself, so it is worth another try. */
  passing?: true;
}

const KINDS = {
  'bad-key': {
    cause: 'did not accept the API key',
    remedy: 'Enter a valid key with Choose Model, or in OUROBOROS_API_KEY on the command line.',
  },
  forbidden: {
    cause: 'is not open to this account',
    remedy: "Check the key's permissions with the provider, or choose another model.",
  },
  'no-credit': {
    cause: 'has no credit or quota left',
    remedy: 'Add credit with the provider, or choose another model.',
  },
  'rate-limited': {
    cause: 'has reached its rate limit',
    remedy: 'Wait a little, then retry.',
    passing: true,
  },
  'unknown-model': {
    cause: 'was not found: the model is unknown there',
    remedy: "Check the model's name and the endpoint's address, or choose another model.",
  },
  'not-offered': {
    cause: 'is not among the models that the editor offers now',
    remedy: 'Enable or sign in to the extension that provides it, or choose another model.',
  },
  'context-overflow': {
    cause: 'cannot read this much: the request exceeds its context',
    remedy: "Raise the server's context size, or choose a model with a larger one.",
  },
  'no-consent': {
    cause: 'may not be used: the editor did not get your consent',
    remedy: 'Allow it under Accounts, Manage Language Model Access, or choose another model.',
  },
  unreachable: {
    cause: 'could not be reached',
    remedy: 'Check that the server is running and that its address is right, then retry.',
    passing: true,
  },
  redirected: {
    cause: 'is at an address that redirects elsewhere',
    remedy: 'Nothing was sent on. If you trust the new address, choose it as the endpoint.',
  },
  'not-an-endpoint': {
    cause: 'is at an address that does not answer like a chat endpoint',
    remedy: 'Check the base URL: it usually ends in /v1.',
  },
  'server-error': {
    cause: 'reported a server error',
    remedy: 'Retry in a moment, or choose another model.',
    passing: true,
  },
  rejected: { cause: 'rejected the request', remedy: 'Choose another model, or update the server.' },
  'timed-out': {
    cause: 'timed out before it began to reply',
    remedy: 'Retry, or choose a faster model.',
  },
  stalled: {
    cause: 'stalled in the middle of its reply',
    remedy: 'Check the server and the connection, then retry.',
    passing: true,
  },
  'broken-stream': {
    cause: 'was cut off: the connection closed in the middle of its reply',
    remedy: 'Check the server and the connection, then retry.',
    passing: true,
  },
  refused: {
    cause: 'refused to answer',
    remedy: 'Reword the last answer, or choose another model.',
  },
  filtered: {
    cause: "was stopped by the provider's content filter",
    remedy: 'Reword the last answer, or choose another model.',
  },
  'used-tool': {
    cause: 'tried to use a tool of its own, so its turn was ended',
    remedy: 'It may read the project only through Ouroboros. Retry, or choose another model.',
  },
  'reply-too-long': {
    cause: 'reached the length limit before its reply was complete, twice',
    remedy: "Retry, raise the server's limit on output, or choose another model.",
  },
  'bad-reply': {
    cause: 'gave a reply that could not be used, and could not repair it',
    remedy: 'Retry, or choose a stronger model.',
  },
} satisfies Record<string, Kind>;

export type FaultCode = keyof typeof KINDS;

interface Circumstances {
  /** What the server said. */
  detail?: string | undefined;
  retryAfterMs?: number | undefined;
  /** The context size that an overflow revealed. */
  contextTokens?: number | undefined;
}

/** Why a call to a model failed. */
export class Fault extends Problem {
  readonly passing: boolean;

  constructor(
    override readonly code: FaultCode,
    model: string,
    readonly circumstances: Circumstances = {},
  ) {
    const { cause, remedy, passing }: Kind = KINDS[code];
    const detail = shorten(circumstances.detail ?? '', 240).replace(/\.$/, '');
    super(code, `${model} ${cause}${detail && ` (${detail})`}. ${remedy}`);
    this.passing = passing ?? false;
  }
}

export function isFault(error: unknown, ...codes: FaultCode[]): error is Fault {
  return error instanceof Fault && codes.includes(error.code);
}

/** The model answered, but with nothing that can be used. */
export function isUnusableReply(error: unknown): error is Fault {
  return isFault(error, 'bad-reply', 'reply-too-long');
}
