import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];

/**
 * The first of the named programs that is on PATH, or else in one of the further folders.
 * @param {string[]} names
 * @param {string[]} furtherFolders
 */
export function findProgram(names, furtherFolders = []) {
  const folders = [...(process.env['PATH'] ?? '').split(delimiter).filter(Boolean), ...furtherFolders];
  return names
    .flatMap((name) => folders.flatMap((folder) => SUFFIXES.map((suffix) => join(folder, name + suffix))))
    .find(isProgram);
}

/** Chromium or Chrome, for the tests that look at pages. */
export function findBrowser() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome', 'chrome'];
  return findProgram(names, ['/Applications/Google Chrome.app/Contents/MacOS']);
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
