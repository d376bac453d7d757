import * as vscode from 'vscode';
import { messageOf, Problem } from '../text/problem';
import { plainMessage } from './plainText';

/** Registers a command whose failure is shown to the user. A cancelled one shows nothing. */
export function registerCommand(
  context: vscode.ExtensionContext,
  id: `ouroboros.${string}`,
  handler: (...args: never[]) => unknown,
): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(id, (...args: never[]) => reportingFailure(() => handler(...args))),
  );
}

/** Runs an action that nobody else watches, such as an event handler. It never rejects. */
export async function reportingFailure<Result>(
  action: () => Result | PromiseLike<Result>,
): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    showFailure(error);
    return undefined;
  }
}

export function showFailure(error: unknown): void {
  if (!isCancellation(error)) void vscode.window.showErrorMessage(plainMessage(explain(error)));
}

/** A Problem already names its cause and remedy. Anything else is a defect, and is marked as ours. */
export function explain(error: unknown): string {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return `Ouroboros met an unexpected error: ${messageOf(error)}`;
}

function isCancellation(error: unknown): boolean {
  return error instanceof Error && (error.name === 'Canceled' || error.name === 'AbortError');
}
