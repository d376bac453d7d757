import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findCodeServer } from '../../../scripts/editor/findCodeServer.mjs';
import { findBrowser } from '../../../scripts/editor/findProgram.mjs';
import { packageExtension } from '../../../scripts/editor/project.mjs';
import { startCodeServer } from '../../../scripts/editor/startCodeServer.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    editor: { url: string; settingsFile: string; browser: string } | null;
  }
}

/** Builds the VSIX and installs it in one code-server, which all the editor tests share. */
export default async function serveEditor(project: TestProject) {
  const browser = findBrowser();
  if (!browser) return skip(project, 'no browser. Put Chromium or Chrome on PATH (apt install chromium)');
  const program = findCodeServer();
  if (!program) return skip(project, 'no editor. Put code-server on PATH, or micromamba, which installs it');

  const folder = mkdtempSync(join(tmpdir(), 'ouroboros-editor-'));
  const vsix = join(folder, 'ouroboros-interview.vsix');
  await packageExtension(vsix);
  const { url, settingsFile, stop } = await startCodeServer({ program, folder, vsix, home: folder });
  project.provide('editor', { url, settingsFile, browser });
  return async () => {
    await stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
}

function skip(project: TestProject, reason: string) {
  if (process.env.CI) throw new Error(`The editor tests cannot run: there is ${reason}.`);
  console.warn(`\nSkipping the editor tests: there is ${reason}.\n`);
  project.provide('editor', null);
}
