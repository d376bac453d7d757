import { h, render, type ComponentChild } from 'preact';
import type { FromPage, ToPage } from '../src/protocol/page';
import { DraftStore } from './drafts';

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  setState(state: unknown): void;
};

/** Why the extension refused an action, or undefined when it was carried out. */
export type Refusal = string | undefined;

const editor = acquireVsCodeApi();
const awaited = new Map<number, (refusal: Refusal) => void>();
// A page that was hidden starts afresh, and must not take a late answer to its predecessor for its own.
let lastRequest = Date.now();

/** Asks the extension for something. Each page narrows this to its own actions. */
export function request(action: unknown): Promise<Refusal> {
  return new Promise((resolve) => {
    awaited.set(++lastRequest, resolve);
    editor.postMessage({ type: 'action', request: lastRequest, action });
  });
}

/** The editor gives this to the extension when it restores the page after a reload. */
export function rememberForReload(value: unknown): void {
  editor.setState(value);
}

/** Draws the page into `#root`, and again with each new state from the extension. */
export function mountPage(draw: (state: never) => ComponentChild): void {
  const root = document.getElementById('root') ?? document.body;
  let revision = 0;
  window.addEventListener('message', ({ data }: MessageEvent<ToPage<never>>) => {
    if (data.type === 'settled') {
      awaited.get(data.request)?.(data.refusal);
      awaited.delete(data.request);
    } else if (data.revision > revision) {
      revision = data.revision;
      const { key, texts } = data.drafts ?? { key: '', texts: {} };
      const save = (field: string, text: string | undefined) =>
        editor.postMessage({ type: 'draft', key, field, text });
      render(h(DraftStore, { key, initial: texts, save }, draw(data.state)), root);
    }
  });
  editor.postMessage({ type: 'ready' });
}
