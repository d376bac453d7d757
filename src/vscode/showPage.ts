import { randomBytes } from 'node:crypto';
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
  const scripts = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  const media = vscode.Uri.joinPath(extensionUri, 'media');
  const address = (folder: vscode.Uri, file: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const nonce = randomBytes(18).toString('base64');
  const policy = `default-src 'none'; style-src ${webview.cspSource} 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;

  webview.options = { enableScripts: true, localResourceRoots: [scripts, media] };
  // The toolkit reads `csp-nonce` to sign the styles that it injects.
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="${address(media, 'base.css')}">
    <link rel="stylesheet" href="${address(media, `${page}.css`)}">
  </head>
  <body>
    <div id="root"></div>
    <script nonce="${nonce}" src="${address(scripts, `${page}.js`)}"></script>
  </body>
</html>`;
}
