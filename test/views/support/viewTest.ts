import { type Browser, chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import type { PageName } from '../../../src/vscode/pageHtml';
import { type Host, ShownPage } from './ShownPage';

const address = inject('browserAddress');
let browser: Promise<Browser> | undefined;

/** A test that needs a browser. It is skipped where there is none. */
export const viewTest = test.skipIf(!address);

/**
 * Shows one of the extension's pages in plain Chromium, with the test as its host.
 * The test fails if the page throws, or if its security policy refuses something.
 */
export async function openView<State>(name: PageName, host: Host<State>) {
  browser ??= chromium.connect(address!);
  const context = await (await browser).newContext({ reducedMotion: 'reduce' });
  context.setDefaultTimeout(20_000);
  const view = new ShownPage(await context.newPage(), name, host);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await view.screenshot(`failed ${task.name}`);
    await context.close();
    expect(view.errors).toEqual([]);
  });
  await view.open();
  return view;
}
