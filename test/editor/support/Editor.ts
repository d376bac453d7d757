import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { vi } from 'vitest';
import { QUIET_SETTINGS } from '../../../scripts/editor/startCodeServer.mjs';
import { slug } from '../../../src/text/phrases';

const TEST_SETTINGS = {
  'workbench.colorTheme': 'Default Dark Modern',
  'editor.minimap.enabled': false,
  'git.enabled': false,
  // Its language server would take most of a small machine.
  'typescript.tsserver.useSyntaxServer': 'always',
  'js/ts.tsserver.useSyntaxServer': 'always',
};

// Webviews float above the workbench. Only those of editor tabs point back to their place.
const PANEL_FRAME = '[data-parent-flow-to-element-id] > iframe.webview';
const SIDEBAR_FRAME = ':not([data-parent-flow-to-element-id]) > iframe.webview';

/** Repeats an attempt until it stops throwing. */
const eventually = <Result>(attempt: () => Promise<Result>) =>
  vi.waitFor(attempt, { timeout: 90_000, interval: 250 });

/** One window of the real editor, used as a person would use it. */
export class Editor {
  constructor(
    readonly page: Page,
    /** The first folder of the workspace. */
    readonly root: string,
    private readonly settingsFile: string,
  ) {}

  /** The webview that shows in the editor area. With several side by side, the newest. */
  get panel() {
    return this.page.locator(`${PANEL_FRAME}:visible`).last().contentFrame().frameLocator('#active-frame');
  }

  /** The Ambiguity view. */
  get sidebar() {
    return this.page.frameLocator(SIDEBAR_FRAME).frameLocator('#active-frame');
  }

  async ready() {
    await this.page.locator('.monaco-workbench .statusbar').waitFor({ timeout: 120_000 });
    await this.activityIcon.waitFor({ timeout: 120_000 });
  }

  async reload() {
    const loaded = this.page.waitForEvent('load');
    await this.command('Developer: Reload Window');
    await loaded;
    await this.ready();
  }

  /** Runs a command by its title in the palette, such as "Ouroboros: Interview". */
  command(title: string) {
    return this.quickOpen(`>${title}`, title);
  }

  /** Opens a file of the workspace by its relative path. */
  async openFile(path: string) {
    const name = path.split('/').at(-1)!;
    await this.quickOpen(join(this.root, path), name);
    await this.tab(name).first().waitFor();
  }

  /** Picks a row of the open quick pick. */
  async pick(label: string | RegExp) {
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
  }

  /** Answers the input box whose title, prompt or placeholder matches. */
  async input(asked: string | RegExp, text: string) {
    const widget = this.page.locator('.quick-input-widget');
    await widget.getByText(asked).or(widget.getByPlaceholder(asked)).first().waitFor();
    await this.quickInput.fill(text);
    await this.quickInput.press('Enter');
  }

  /** Picks an item of the open context menu. A menu ignores clicks in its first moments, so this uses the keyboard. */
  async menu(label: string) {
    await this.page.getByRole('menuitem', { name: label }).hover();
    await this.page.keyboard.press('Enter');
  }

  /** Presses a button of a modal dialog. */
  async dialog(button: string) {
    await this.page.locator('.monaco-dialog-box').getByRole('button', { name: button, exact: true }).click();
  }

  async showSidebar() {
    const heading = this.page.locator('.part.sidebar .title-label', { hasText: 'Ouroboros' });
    if (!(await heading.isVisible())) await this.activityIcon.click();
    await heading.waitFor();
  }

  tab(name: string | RegExp) {
    return this.page.locator('.tabs-container .tab', { hasText: name });
  }

  /** A row of a tree in the sidebar. */
  row(name: string | RegExp) {
    return this.page.locator('.part.sidebar .monaco-list-row', { hasText: name });
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  read(path: string) {
    return readFileSync(join(this.root, path), 'utf8');
  }

  /** Replaces the user's settings. */
  setSettings(settings: Record<string, unknown>) {
    writeFileSync(this.settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...TEST_SETTINGS, ...settings }));
  }

  /** What axe finds in the panel or in the sidebar, one line for each violation. */
  async accessibilityViolations(where: 'panel' | 'sidebar') {
    const frame = where === 'panel' ? PANEL_FRAME : SIDEBAR_FRAME;
    const { violations, passes } = await new AxeBuilder({ page: this.page })
      .include([frame, '#active-frame', 'html'])
      .analyze();
    if (!passes.some(({ id }) => id === 'color-contrast')) throw new Error(`axe did not reach the ${where}.`);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }

  async screenshot(name: string) {
    await this.page.screenshot({ path: join('test-results', `${slug(name, 'editor')}.png`) });
  }

  private get activityIcon() {
    return this.page.locator('.activitybar .action-label[aria-label^="Ouroboros"]');
  }

  private get quickInput() {
    return this.page.locator('.quick-input-box input');
  }

  /** It starts again if need be: a command may not be offered yet, and a loading webview can take the focus. */
  private quickOpen(query: string, label: string) {
    const briefly = { timeout: 5000 };
    const exactly = new RegExp(`^${label.replace(/[^\w\s]/g, '\\$&')}$`);
    const row = this.page.locator('.quick-input-list .label-name', { hasText: exactly }).first();
    return eventually(async () => {
      if (await this.quickInput.isVisible()) await this.quickInput.press('Escape', briefly);
      await this.page.keyboard.press('F1');
      await this.quickInput.fill(query, briefly);
      await row.click(briefly);
    });
  }
}
