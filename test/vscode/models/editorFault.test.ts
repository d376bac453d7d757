import { expect, test } from 'vitest';
import { editorFault } from '../../../src/vscode/models/editorFault';

test.each([
  [{ code: 'NoPermissions' }, 'no-consent'],
  [{ code: 'NotFound' }, 'unknown-model'],
  [{ code: 'Blocked' }, 'rate-limited'],
  [{ name: 'ChatQuotaExceeded' }, 'no-credit'],
  [{ name: 'ChatRateLimited' }, 'rate-limited'],
  [{ message: 'Message exceeds token limit.' }, 'context-overflow'],
  [{ code: 'Unknown', cause: Object.assign(new Error('Spent'), { name: 'ChatQuotaExceeded' }) }, 'no-credit'],
  [{ code: 'Unknown' }, 'server-error'],
])('an error of the editor with %j is %s', (fields, code) => {
  expect(editorFault(Object.assign(new Error('No'), fields), 'Tiny').code).toBe(code);
});
