import type { Link } from '../session/link';

export interface Message {
  role: 'user' | 'assistant';
  /** Joined as they are. All but the last recur in later requests, so a server may cache up to each. */
  parts: string[];
}

export interface ChatRequest {
  instructions: string;
  messages: Message[];
  /** A wish: not every server enforces it, so the instructions describe it too. */
  schema?: { name: string; json: Record<string, unknown> };
  signal: AbortSignal;
  /** The reply so far, each time it grows. */
  onText: (text: string) => void;
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
}

export interface ChatReply {
  text: string;
  /** `length`: the model ran out of room. `broken`: the stream stopped without saying why. */
  ending: 'complete' | 'length' | 'broken';
  /** Absent when the server does not count. */
  tokens?: Tokens | undefined;
}

export interface SearchResult {
  text: string;
  /** Only what the search itself returned, never an address that a model wrote. */
  links: Link[];
  tokens?: Tokens | undefined;
}

export type Search = (query: string, signal: AbortSignal) => Promise<SearchResult>;

/** Messages in, streamed text out. Validation and retries sit above it, in `askFor`. */
export interface ChatModel {
  name: string;
  /** How many tokens it can read. Knowing how many are `needed` may save it from asking its server. */
  contextTokens(needed: number, signal: AbortSignal): Promise<number>;
  /** One attempt. Throws a Fault, or the signal's reason. */
  send(request: ChatRequest): Promise<ChatReply>;
  /** The endpoint's own web search, if it has one. */
  search?: Search;
}

/** Receives everything that is sent and received, without keys. */
export type TrafficLog = (entry: string) => void;
