import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk';
import type { ProgressLine } from '../session/progress';
import { shorten } from '../text/phrases';

const MOST_LINES = 200;
const LONGEST_MESSAGE = 4000;
const LONGEST_DETAIL = 2000;

const STATUSES = { pending: 'running', in_progress: 'running', completed: 'done', failed: 'failed' } as const;

/** The agent's progress after one more update. Its thoughts and its bookkeeping are left out. */
export function withUpdate(lines: ProgressLine[], update: SessionUpdate): ProgressLine[] {
  const put = (line: ProgressLine) =>
    lines.some(({ id }) => id === line.id)
      ? lines.map((old) => (old.id === line.id ? line : old))
      : [...lines, line].slice(-MOST_LINES);

  if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
    const last = lines.at(-1);
    const { id, text } = last?.kind === 'message' ? last : { id: `after ${last?.id ?? ''}`, text: '' };
    return put({ id, kind: 'message', text: (text + update.content.text).slice(-LONGEST_MESSAGE) });
  }
  if (update.sessionUpdate !== 'tool_call' && update.sessionUpdate !== 'tool_call_update') return lines;
  const id = `tool ${update.toolCallId}`;
  const old = lines.find((line) => line.id === id);
  const text = shorten(update.title ?? old?.text ?? 'A tool', 300);
  return put({
    id,
    kind: 'step',
    text,
    status: update.status ? STATUSES[update.status] : (old?.status ?? 'running'),
  });
}

/** What a person needs to see before they allow a tool call. A cut is always marked. */
export function detailsOf({
  locations,
  content,
  rawInput,
}: ToolCallUpdate): { title: string; items: string[] }[] {
  const cut = (text: string) =>
    text.length > LONGEST_DETAIL
      ? `${text.slice(0, LONGEST_DETAIL)}\n[and ${text.length - LONGEST_DETAIL} more characters]`
      : text;
  const diffs = (content ?? []).flatMap((part) => (part.type === 'diff' ? part : []));
  const input = typeof rawInput === 'object' && rawInput !== null ? Object.entries(rawInput) : [];
  const shown = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return [
    { title: 'Files', items: [...new Set([...(locations ?? []), ...diffs].map(({ path }) => path))] },
    diffs.length > 0
      ? { title: 'New text', items: diffs.map(({ newText }) => cut(newText)) }
      : { title: 'Input', items: input.map(([key, value]) => cut(`${key}: ${shown(value)}`)) },
  ].filter(({ items }) => items.length > 0);
}
