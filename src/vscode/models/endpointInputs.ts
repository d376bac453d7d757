// The boxes in which an endpoint's address and key are typed. Each gives undefined when the user cancels.
import * as vscode from 'vscode';
import { isLoopback, readBaseUrl } from '../../llm/presets';
import { messageOf } from '../../text/problem';

export async function askAddress(title: string, value = ''): Promise<string | undefined> {
  const blank = value.indexOf('NAME');
  const typed = await vscode.window.showInputBox({
    title,
    prompt: 'The base URL of the endpoint. It usually ends in /v1.',
    placeHolder: 'http://localhost:8000/v1',
    value,
    ...(blank >= 0 && { valueSelection: [blank, blank + 'NAME'.length] }),
    ignoreFocusOut: true,
    validateInput(text) {
      if (text.includes('//NAME.')) return 'Replace NAME with the name of your resource.';
      try {
        const baseUrl = readBaseUrl(text);
        const isOpen = baseUrl.startsWith('http://') && !isLoopback(baseUrl);
        const message = 'With http://, your key and your text cross the network unencrypted.';
        return isOpen ? { message, severity: vscode.InputBoxValidationSeverity.Warning } : undefined;
      } catch (error) {
        return messageOf(error);
      }
    },
  });
  return typed === undefined ? undefined : readBaseUrl(typed);
}

/** `ifEmpty` lets the box be left empty, and says what that means. */
export async function askKey(
  title: string,
  baseUrl: string,
  { reason = '', ifEmpty }: { reason?: string; ifEmpty?: string | undefined } = {},
): Promise<string | undefined> {
  const { origin } = new URL(baseUrl);
  const typed = await vscode.window.showInputBox({
    title,
    prompt:
      `${reason} Enter the API key for ${origin}. It is kept in the editor's secret storage, and goes to no other address.`.trim(),
    placeHolder: ifEmpty ? `Leave this empty to ${ifEmpty}` : 'API key',
    password: true,
    ignoreFocusOut: true,
    validateInput: (text) => (text.trim() || ifEmpty ? undefined : 'Enter a key, or press Escape.'),
  });
  return typed?.trim();
}
