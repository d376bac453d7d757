import { expect } from 'vitest';
import type { Editor } from './Editor';

/** Checks what the panel shows, and leaves a screenshot of it in test-results to look at. */
export async function checkLook(editor: Editor, name: string) {
  await editor.page.mouse.move(0, 0);
  await editor.screenshot(name);
  expect.soft(await editor.accessibilityViolations('panel'), name).toEqual([]);
  const overflow = await editor.panel.locator('html').evaluate((page) => page.scrollWidth - page.clientWidth);
  expect.soft(overflow, `${name} scrolls sideways`).toBe(0);
}
