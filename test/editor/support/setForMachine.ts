import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';

/** The test editor is a remote one, which keeps the machine's settings apart from the user's. */
export function setForMachine(settings: object) {
  const folder = join(inject('editor')!.settingsFile, '../../Machine');
  const write = (value: object) => writeFileSync(join(folder, 'settings.json'), JSON.stringify(value));
  mkdirSync(folder, { recursive: true });
  write(settings);
  onTestFinished(() => write({}));
}
