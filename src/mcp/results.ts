import type { CallToolResult, InputRequiredResult } from '@modelcontextprotocol/server';
import { harmless } from '../cli/terminal';
import { paragraphs } from '../cli/viewText';
import { Fault } from '../llm/faults';
import { messageOf, Problem } from '../text/problem';

export type Result = CallToolResult | InputRequiredResult;

/** Some clients show a model only the text, and others only the fields, so each can stand alone. */
export interface Report {
  text: string;
  fields: Record<string, unknown>;
}

/** The same call may succeed later. */
const PASSING = ['busy', 'taken-over', 'form-expired', 'timed-out', 'bad-reply'];

export function success({ text, fields }: Report): CallToolResult {
  return { content: [{ type: 'text', text: harmless(text) }], structuredContent: fields };
}

/** `standing` tells where things are now, so that the caller can go on without asking. */
export function refusal(error: unknown, standing?: Report): CallToolResult {
  if (!(error instanceof Problem)) console.error(error);
  const code = error instanceof Problem ? error.code : 'unexpected';
  const message = messageOf(error);
  const recoverable = PASSING.includes(code) || (error instanceof Fault && error.passing);
  const outlook = recoverable ? 'A retry can help.' : 'A retry of the same call will not help.';
  return {
    ...success({
      text: paragraphs(`${message} ${outlook}`, standing?.text),
      fields: { ...standing?.fields, error: { code, message }, recoverable },
    }),
    isError: true,
  };
}
