import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';

/**
 * Loads `webview/pages/PAGE.tsx` into a webview, styled by `media/base.css` and `media/PAGE.css`,
 * under a policy that allows nothing else. The page renders into `#root`.
 * `title` goes into the HTML as it is, so it must be a constant.
 */
export function showPage(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  { page, title }: { page: string; title: string },
): void {
  const read = (path: string) => readFileSync(vscode.Uri.joinPath(extensionUri, path).fsPath, 'utf8');
  const nonce = randomBytes(18).toString('base64');

  webview.options = { enableScripts: true, localResourceRoots: [] };
  // Everything is inline. A linked file comes through the editor's service worker, which is slow on a busy
  // machine and gives up after 30 seconds, leaving the page blank.
  // The toolkit reads `csp-nonce` to sign the styles that it injects.
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style nonce="${nonce}">${read('media/base.css')}${read(`media/${page}.css`)}</style>
  </head>
  <body>
    <div id="root"></div>
    <script nonce="${nonce}">${read(`dist/webview/${page}.js`)}</script>
  </body>
</html>`;
}
