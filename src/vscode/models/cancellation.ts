import * as vscode from 'vscode';
import { untilAborted } from '../../llm/retry';
import { plainMessage } from '../plainText';

/** Runs editor work under a signal. It ends on abort even if the editor's side does not. */
export async function withToken<Value>(
  signal: AbortSignal,
  work: (token: vscode.CancellationToken) => PromiseLike<Value>,
): Promise<Value> {
  signal.throwIfAborted();
  const source = new vscode.CancellationTokenSource();
  try {
    return await untilAborted(work(source.token), signal);
  } finally {
    if (signal.aborted) source.cancel();
    source.dispose();
  }
}

/** Shows a notification whose Cancel button aborts the work. */
export async function withProgress<Value>(title: string, work: (signal: AbortSignal) => Promise<Value>) {
  const options = {
    title: plainMessage(title),
    location: vscode.ProgressLocation.Notification,
    cancellable: true,
  };
  return vscode.window.withProgress(options, (_, token) => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort());
    return work(controller.signal);
  });
}
