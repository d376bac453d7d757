import { chromium, type Page } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { FromPage } from '../../../src/protocol/page';
import type { PageName } from '../../../src/vscode/pageHtml';
import { type Host, ShownPage } from './ShownPage';

const address = inject('browserAddress');

/** Starting a page's process takes longer than most tests, so a tab serves one test after another. */
const idleTabs: Tab[] = [];

interface Tab {
  page: Page;
  view?: ShownPage<any>;
}

async function newTab(): Promise<Tab> {
  const page = await (await chromium.connect(address!)).newPage({ reducedMotion: 'reduce' });
  const tab: Tab = { page };
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => tab.view?.errors.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) tab.view?.errors.push(message.text());
  });
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: tab.view?.html }));
  await page.exposeFunction('postToHost', (message: unknown) => tab.view?.receive(FromPage.parse(message)));
  await page.addInitScript('window.acquireVsCodeApi = () => ({ postMessage: postToHost, setState() {} })');
  return tab;
}

/** A test that needs a browser. It is skipped where there is none. */
export const viewTest = test.skipIf(!address);

/**
 * Shows one of the extension's pages in plain Chromium, with the test as its host.
 * The test fails if the page throws, or if its security policy refuses something.
 */
export async function openView<State>(name: PageName, host: Host<State>) {
  const tab = idleTabs.pop() ?? (await newTab());
  const view = new ShownPage(tab.page, name, host);
  tab.view = view;
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await view.screenshot(`failed ${task.name}`);
    view.close();
    idleTabs.push(tab);
    expect(view.errors).toEqual([]);
  });
  await view.resize('wide');
  await view.reload();
  return view;
}
