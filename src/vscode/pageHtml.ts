import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each is `webview/pages/NAME.tsx`, with the files in `media` that style it. */
const PAGES = {
  interview: { title: 'Ouroboros interview', styles: ['base', 'interview', 'interviewers', 'lines'] },
  lineage: { title: 'Lineage', styles: ['base', 'lineage'] },
  score: { title: 'Ambiguity', styles: ['base', 'score'] },
};
export type PageName = keyof typeof PAGES;

/**
 * A page with its script and styles, under a policy that allows nothing else. It renders into `#root`.
 * Everything is inline. A linked file comes through the editor's service worker, which is slow on a busy
 * machine and gives up after 30 seconds, leaving the page blank.
 */
export function pageHtml(extensionFolder: string, page: PageName): string {
  const read = (path: string) => readFileSync(join(extensionFolder, path), 'utf8');
  const { title, styles } = PAGES[page];
  const nonce = randomBytes(18).toString('base64');
  // The toolkit reads `csp-nonce` to sign the styles that it injects.
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style nonce="${nonce}">${styles.map((name) => read(`media/${name}.css`)).join('\n')}</style>
  </head>
  <body>
    <div id="root"></div>
    <script nonce="${nonce}">${read(`dist/webview/${page}.js`)}</script>
  </body>
</html>`;
}
