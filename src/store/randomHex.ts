/** The global loads on first use. Importing `node:crypto` would slow the commands that only read. */
export function randomHex(bytes: number): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(bytes))).toString('hex');
}
