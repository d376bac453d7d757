import type * as vscode from 'vscode';
import { pageHtml, type PageName } from './pageHtml';

export function showPage(webview: vscode.Webview, extensionUri: vscode.Uri, page: PageName): void {
  webview.options = { enableScripts: true, localResourceRoots: [] };
  webview.html = pageHtml(extensionUri.fsPath, page);
}
