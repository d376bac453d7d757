import { chromium } from 'playwright-core';
import type { TestProject } from 'vitest/node';
import { findBrowser } from '../../../scripts/editor/findProgram.mjs';
import { build } from '../../../scripts/editor/project.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    browserAddress: string | null;
  }
}

/** Bundles the pages, and starts the one browser that all the view tests share. */
export default async function startBrowser(project: TestProject) {
  const executablePath = findBrowser();
  if (!executablePath) {
    const reason = 'there is no browser. Put Chromium or Chrome on PATH (apt install chromium)';
    if (process.env.CI) throw new Error(`The view tests cannot run: ${reason}.`);
    console.warn(`\nSkipping the view tests: ${reason}.\n`);
    project.provide('browserAddress', null);
    return undefined;
  }
  build('webview');
  const server = await chromium.launchServer({ executablePath, host: '127.0.0.1' });
  project.provide('browserAddress', server.wsEndpoint());
  return () => server.close();
}
