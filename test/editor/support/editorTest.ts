import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { inject, onTestFinished, test } from 'vitest';
import { SAMPLE } from '../../../scripts/editor/project.mjs';
import { folderWith } from '../../support/folders';
import { Editor } from './Editor';

const server = inject('editor');

/** A test that needs the real editor. It is skipped where there is none. */
export const editorTest = test.skipIf(!server);

interface Options {
  /** The folders to open. Several make a multi-root workspace, and none an empty window. */
  folders?: string[];
  /** User settings. */
  settings?: Record<string, unknown>;
  /** A further extension, in this window only: additions to its package.json, and its CommonJS source. */
  extension?: { manifest: object; source: string };
}

/** A temporary copy of the sample shop, with further files. */
export function sampleWith(files: Record<string, string | Uint8Array> = {}) {
  const root = folderWith(files);
  cpSync(SAMPLE, root, { recursive: true, force: false });
  return root;
}

/** A new window with a profile of its own, closed when the test ends. It opens the sample shop by default. */
export async function openEditor({ folders = [sampleWith()], settings = {}, extension }: Options = {}) {
  const { url, settingsFile, browser: executablePath } = server!;
  const address = new URL(url);
  address.search = new URLSearchParams({
    ...workspaceQuery(folders),
    ...(extension && { payload: extensionPayload(address.host, extension) }),
  }).toString();

  const browser = await chromium.launch({ executablePath });
  const editor = new Editor(await newPage(browser), folders[0], settingsFile);
  onTestFinished(async ({ task }) => {
    try {
      if (task.result?.state === 'fail') await editor.screenshot(`failed ${task.name}`);
      // Leaving the page ends its extension host. Just closing the browser would keep it waiting for hours.
      await editor.page.goto('about:blank');
    } finally {
      await browser.close();
    }
  });

  editor.setSettings(settings);
  await editor.page.goto(address.href);
  await editor.ready();
  return editor;
}

async function newPage(browser: Browser) {
  const context = await browser.newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  page.on('dialog', (dialog) => void dialog.accept());
  return page;
}

function workspaceQuery(folders: string[]): Record<string, string> {
  if (folders.length === 0) return { ew: 'true' };
  if (folders.length === 1) return { folder: folders[0] };
  const workspace = join(folderWith(), 'test.code-workspace');
  writeFileSync(workspace, JSON.stringify({ folders: folders.map((path) => ({ path })) }));
  return { workspace };
}

function extensionPayload(host: string, { manifest, source }: NonNullable<Options['extension']>) {
  const folder = folderWith({
    'extension.js': source,
    'package.json': JSON.stringify({
      name: 'test-extension',
      publisher: 'test',
      version: '1.0.0',
      engines: { vscode: '^1.99.0' },
      main: 'extension.js',
      activationEvents: ['*'],
      ...manifest,
    }),
  });
  return JSON.stringify([['extensionDevelopmentPath', `vscode-remote://${host}${folder}`]]);
}
