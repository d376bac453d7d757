import { Fault, type FaultCode } from '../../llm/faults';
import { codeOf, messageOf } from '../../text/problem';

/** Matched against an error's code, name and message. Copilot marks its limits by name. */
const SIGNS: [RegExp, FaultCode][] = [
  [/^NoPermissions /, 'no-consent'],
  [/^NotFound /, 'unknown-model'],
  [/ChatQuotaExceeded/, 'no-credit'],
  [/^Blocked |ChatRateLimited/, 'rate-limited'],
  [/token limit|context (length|window)/i, 'context-overflow'],
  [/filtered/i, 'filtered'],
];

/** Names what went wrong in a request to one of the editor's models. */
export function editorFault(error: unknown, model: string): Fault {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const words = [codeOf(error), String(error), String(cause)].join(' ');
  const code = SIGNS.find(([sign]) => sign.test(words))?.[1] ?? 'server-error';
  return new Fault(code, model, { detail: messageOf(cause) });
}
