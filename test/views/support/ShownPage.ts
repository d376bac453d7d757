import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PROJECT } from '../../../scripts/editor/project.mjs';
import type { FromPage, ToPage } from '../../../src/protocol/page';
import { slug } from '../../../src/text/phrases';
import { messageOf } from '../../../src/text/problem';
import { pageHtml, type PageName } from '../../../src/vscode/pageHtml';
import { EDITOR_STYLES, type Theme, THEMES } from './themes';

export interface Host<State> {
  /** A fixture, or a function that gives the state as it is now. */
  state: State | (() => State | Promise<State>);
  /** Carries out what the page asks. What it throws goes back as a refusal. */
  act?: (action: any) => unknown;
}

const WIDTHS = { panel: { wide: 1050, narrow: 320 }, sidebar: { wide: 300, narrow: 180 } };
const HEIGHT = 800;
/** Nothing is fetched: the page is served from memory. */
const ADDRESS = 'http://localhost/page';
const AXE = readFileSync(
  createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** A page in the browser, and the stand-in for the extension behind it. */
export class ShownPage<State> {
  /** All that the page has asked for, in order. */
  readonly actions: any[] = [];
  readonly errors: string[] = [];
  private readonly drafts: Record<string, string> = {};
  private revision = 0;
  private isClosed = false;

  constructor(
    readonly page: Page,
    private readonly name: PageName,
    private readonly host: Host<State>,
  ) {}

  get html() {
    return pageHtml(PROJECT, this.name);
  }

  /** From now on its host is silent, since the tab may be showing another test's page. */
  close() {
    this.isClosed = true;
  }

  /** Starts the page afresh, as the editor does with a tab that was hidden. Unsent text stays with the host. */
  async reload() {
    await this.page.goto(ADDRESS);
    await this.page.locator('#root > *').first().waitFor();
    await this.page.evaluate((css) => {
      const defaults = document.createElement('style');
      defaults.nonce = document.querySelector('style')!.nonce;
      defaults.textContent = css;
      document.head.prepend(defaults);
    }, EDITOR_STYLES);
    await this.setTheme('dark');
  }

  /** Sends a new state, or else the present one again. */
  async show(state: Host<State>['state'] = this.host.state) {
    this.host.state = state;
    const revision = ++this.revision;
    const now = state instanceof Function ? await state() : state;
    await this.post({ type: 'state', revision, state: now, drafts: { key: this.name, texts: this.drafts } });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async resize(width: 'wide' | 'narrow', height = HEIGHT) {
    await this.page.setViewportSize({
      width: WIDTHS[this.name === 'score' ? 'sidebar' : 'panel'][width],
      height,
    });
    // A page learns its new size in the next frame, before a person could press a key.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  setTheme(theme: Theme) {
    return this.page.evaluate(({ kind, variables }) => {
      document.documentElement.removeAttribute('style');
      for (const [name, value] of Object.entries(variables))
        document.documentElement.style.setProperty(`--vscode-${name}`, value);
      document.body.dataset.vscodeThemeKind = document.body.className = kind;
    }, THEMES[theme]);
  }

  /** Leaves a picture in test-results/views. */
  screenshot(name: string) {
    return this.page.screenshot({
      path: join('test-results', 'views', `${slug(name, 'view')}.png`),
      fullPage: true,
    });
  }

  /** In each theme axe finds nothing, and at neither width does the page scroll sideways. It leaves screenshots. */
  async checkLook(name: string) {
    await this.page.mouse.move(0, 0);
    await this.page.evaluate(`window.axe || ${AXE}`);
    for (const theme of ['contrast', 'light', 'dark'] as const) {
      await this.setTheme(theme);
      for (const width of ['narrow', 'wide'] as const) {
        await this.resize(width);
        await this.screenshot(`${name} ${theme} ${width}`);
        const overflow = await this.page
          .locator('html')
          .evaluate((html) => html.scrollWidth - html.clientWidth);
        expect.soft(overflow, `${name} scrolls sideways (${theme}, ${width})`).toBe(0);
      }
      expect.soft(await this.accessibilityViolations(), `${name} (${theme})`).toEqual([]);
    }
  }

  private accessibilityViolations(): Promise<string[]> {
    return this.page.evaluate(async () => {
      // The option stops axe from fetching style sheets.
      const { violations } = await (window as any).axe.run({ preload: false, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    });
  }

  async receive(message: FromPage) {
    if (message.type === 'draft') {
      if (message.text === undefined) delete this.drafts[message.field];
      else this.drafts[message.field] = message.text;
      return;
    }
    if (message.type === 'action') {
      this.actions.push(message.action);
      let refusal: string | undefined;
      try {
        await this.host.act?.(message.action);
      } catch (error) {
        refusal = messageOf(error);
      }
      await this.post({ type: 'settled', request: message.request, refusal });
    }
    await this.show();
  }

  private async post(message: ToPage<State>) {
    if (this.isClosed) return;
    // A message to a page that has gone is dropped, as in the editor.
    await this.page
      .evaluate((data) => window.dispatchEvent(new MessageEvent('message', { data })), message)
      .catch(() => undefined);
  }
}
