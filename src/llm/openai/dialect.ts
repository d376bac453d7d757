import type { ChatCompletionCreateParamsStreaming as Body } from 'openai/resources/chat/completions';
import type { ChatRequest, Message } from '../chatModel';
import { JSON_MODES, PRESETS, type JsonMode, type Quirks } from '../presets';
import { withListedFractions, withoutBounds } from '../replySchema';

/** What a server is believed to accept. */
export interface Dialect {
  /** The first is used. */
  jsonModes: readonly JsonMode[];
  bounds: Quirks['bounds'];
  cacheBreakpoints: boolean;
  /** Fields that a request can do without. */
  optional: Record<string, unknown>;
}

/** OpenAI writes up to four breakpoints for a request, and one is its own. */
const BREAKPOINTS = 3;

const BOUNDS = { refused: withoutBounds, grammar: withListedFractions };

export function firstDialect(quirks: Quirks, model: string): Dialect {
  return {
    jsonModes: quirks.jsonModes ?? JSON_MODES,
    bounds: quirks.bounds,
    cacheBreakpoints: quirks.cacheBreakpoints?.test(model) ?? false,
    optional: { stream_options: { include_usage: true }, ...quirks.extraFields },
  };
}

/** Adds the quirks of a server that its reply gives away. */
export function recognised(dialect: Dialect, fingerprint: string): Dialect {
  const preset = PRESETS.find((candidate) => candidate.fingerprint?.test(fingerprint));
  if (!preset || dialect.bounds) return dialect;
  return { ...dialect, bounds: preset.bounds, optional: { ...dialect.optional, ...preset.extraFields } };
}

/** What to try after a server has rejected a request, or undefined when nothing is left to give up. */
export function plainerDialect(dialect: Dialect, complaint: string): Dialect | undefined {
  if (dialect.cacheBreakpoints && complaint.includes('prompt_cache'))
    return { ...dialect, cacheBreakpoints: false };
  const fields = Object.entries(dialect.optional);
  const unnamed = fields.filter(
    ([name]) => !new RegExp(`(?<!\\w)${name}(?![\\w ]*(error|routing))`).test(complaint),
  );
  if (unnamed.length < fields.length) return { ...dialect, optional: Object.fromEntries(unnamed) };
  if (dialect.jsonModes.length > 1) return { ...dialect, jsonModes: dialect.jsonModes.slice(1) };
  return undefined;
}

/** No temperature and no token limit: reasoning models refuse the one, and spend the other on thinking. */
export function bodyOf(
  model: string,
  { instructions, messages, schema }: ChatRequest,
  dialect: Dialect,
): Body {
  const mode = dialect.jsonModes[0];
  return {
    model,
    messages: [
      { role: 'system', content: instructions },
      ...messages.map((message) => ({ role: message.role, content: contentOf(message, dialect) })),
    ],
    stream: true,
    ...dialect.optional,
    ...(schema && mode === 'json_object' && { response_format: { type: mode } }),
    ...(schema &&
      mode === 'json_schema' && {
        response_format: {
          type: mode,
          json_schema: {
            name: schema.name,
            strict: true,
            schema: dialect.bounds ? BOUNDS[dialect.bounds](schema.json) : schema.json,
          },
        },
      }),
  };
}

function contentOf({ parts }: Message, { cacheBreakpoints }: Dialect) {
  if (!cacheBreakpoints || parts.length === 1) return parts.join('');
  return parts.map((text, index) => {
    const following = parts.length - 1 - index;
    const isMarked = following > 0 && following <= BREAKPOINTS;
    return {
      type: 'text' as const,
      text,
      ...(isMarked && { prompt_cache_breakpoint: { mode: 'explicit' as const } }),
    };
  });
}
