import { Problem } from '../text/problem';

/** In order of preference. */
export const JSON_MODES = ['json_schema', 'json_object', 'instructions'] as const;
export type JsonMode = (typeof JSON_MODES)[number];

/** How a server differs from the rest. The adapter finds out what is not listed by trying. */
export interface Quirks {
  jsonModes?: readonly JsonMode[];
  /** What it makes of a schema's limits on numbers, lengths and counts. */
  bounds?: 'refused' | 'grammar';
  /** Sent with each chat request, unless the server objects. */
  extraFields?: Record<string, unknown>;
  /** The models that cache only up to marked places. */
  cacheBreakpoints?: RegExp;
  /** Its list of models is a native route, which takes the key and a version in headers of its own. */
  listing?: 'anthropic';
  search?: 'responses' | 'openrouter';
  /** For when the server does not report one. */
  contextTokens?: number;
}

export interface Preset extends Quirks {
  label: string;
  /** The usual addresses, likeliest first. `NAME` stands for the user's own resource. */
  baseUrls: string[];
  /** It runs on the user's machine, and needs no key. */
  local?: true;
  /** The `system_fingerprint` of its replies, by which it is known at any other address. */
  fingerprint?: RegExp;
  /** A request names a deployment, which the list of models does not show. */
  namesDeployments?: true;
}

export const OPENAI_ORIGIN = 'https://api.openai.com';

const HOSTED = { bounds: 'refused', contextTokens: 64_000 } as const;
const LOCAL = { local: true, bounds: 'grammar', contextTokens: 4096 } as const;

export const PRESETS: Preset[] = [
  {
    label: 'OpenAI',
    baseUrls: [`${OPENAI_ORIGIN}/v1`],
    ...HOSTED,
    search: 'responses',
    cacheBreakpoints: /^gpt-(5\.([6-9]|\d\d)|[6-9]|\d\d(?!-turbo))/,
  },
  {
    label: 'Azure OpenAI',
    baseUrls: ['https://NAME.openai.azure.com/openai/v1'],
    ...HOSTED,
    namesDeployments: true,
  },
  {
    label: 'OpenRouter',
    baseUrls: ['https://openrouter.ai/api/v1'],
    ...HOSTED,
    search: 'openrouter',
    // Otherwise it may pick a provider that drops the schema without a word.
    extraFields: { provider: { require_parameters: true } },
  },
  {
    label: 'Anthropic',
    baseUrls: ['https://api.anthropic.com/v1'],
    ...HOSTED,
    listing: 'anthropic',
    jsonModes: ['json_schema', 'instructions'],
  },
  { label: 'Gemini', baseUrls: ['https://generativelanguage.googleapis.com/v1beta/openai'], ...HOSTED },
  {
    label: 'DeepSeek',
    baseUrls: ['https://api.deepseek.com'],
    ...HOSTED,
    jsonModes: ['json_object', 'instructions'],
  },
  {
    label: 'Ollama',
    baseUrls: ['http://localhost:11434/v1'],
    ...LOCAL,
    fingerprint: /^fp_ollama$/,
    // Its own default, 1.0, makes ratings wander.
    extraFields: { temperature: 0.4 },
  },
  {
    label: 'LM Studio',
    baseUrls: ['http://localhost:1234/v1'],
    ...LOCAL,
    jsonModes: ['json_schema', 'instructions'],
  },
  {
    label: 'llama.cpp',
    baseUrls: ['http://localhost:8080/v1', 'http://localhost:9931/v1'],
    ...LOCAL,
    fingerprint: /^b\d+-[\da-f]+$/,
  },
];

export function presetAt(baseUrl: string): Preset | undefined {
  const origin = new URL(baseUrl).origin
    .replace('//127.0.0.1:', '//localhost:')
    .replace(/\/\/[^.]+(?=\.openai\.azure\.com$)/, '//name');
  return PRESETS.find(({ baseUrls }) => baseUrls.some((url) => new URL(url).origin === origin));
}

export function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** A base URL as people paste it, made regular. */
export function readBaseUrl(text: string): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Problem(
      'bad-url',
      'The base URL must start with http:// or https://, as in http://localhost:11434/v1.',
    );
  }
  if (url.username || url.password || url.search) {
    throw new Problem(
      'bad-url',
      'Leave the user name, password and query out of the base URL. The key is given apart.',
    );
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
}
