import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { decodeLeniently } from '../../src/text/decode';
import { openWorkspace } from '../../src/workspace/openWorkspace';

export function expectTrueCitations(root, cited) {
  for (const { file, line, quote } of cited) {
    const lines = decodeLeniently(readFileSync(join(root, file))).split(/\r\n?|\n/);
    expect(lines[line - 1], `${file}:${line}`).toContain(quote);
  }
}

/** Scans a folder, and checks that every quote is on its line. */
export async function scanned(root, options = {}) {
  const scan = await openWorkspace(root, { trusted: false, ...options }).scan();
  expectTrueCitations(root, scan.facts);
  return scan;
}

/** `framework express 4.18 in api (package.json:3)`, with a `?` after the value of an inferred fact. */
export function spelled({ kind, value, version, confidence, package: folder, file, line }) {
  const parts = [kind, `${value}${confidence === 'exact' ? '' : '?'}`, version, folder && `in ${folder}`];
  return `${parts.filter(Boolean).join(' ')} (${file}:${line})`;
}

export function git(root, ...args) {
  const settings = [
    'user.name=Test',
    'user.email=test@example.com',
    'commit.gpgsign=false',
    'protocol.file.allow=always',
  ];
  execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd: root,
    stdio: 'ignore',
  });
}

export const json = (value) => JSON.stringify(value, null, 2);
export const lines = (...each) => `${each.join('\n')}\n`;
