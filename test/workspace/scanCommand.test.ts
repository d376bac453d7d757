import { expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli';
import { folderWith } from '../support/folders';
import { json } from './scanned';

const FILES = {
  'package.json': json({ dependencies: { express: '^4.18.2' } }),
  'api/go.mod': 'module api\n',
  'api/composer.json': '{ broken',
};

test('scan --json gives the facts with their evidence', async () => {
  const { code, json: scan } = await cliJson(folderWith(FILES), 'scan', '--exclude', 'api/, other/');
  expect({ code, projectType: scan.projectType, notices: scan.notices }).toEqual({
    code: 0,
    projectType: 'brownfield',
    notices: [],
  });
  expect(scan.facts).toContainEqual({
    kind: 'framework',
    value: 'express',
    label: 'Express',
    version: '4.18.2',
    atLeast: true,
    confidence: 'exact',
    file: 'package.json',
    line: 3,
    quote: '"express": "^4.18.2"',
  });
});

test('scan prints a table for people, and a broken manifest does not fail it', async () => {
  const { code, stdout } = await cli(folderWith(FILES), ['scan']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Framework +Express 4\.18\.2\+ +exact +package\.json:3$/m);
  expect(stdout).toContain('Notice: api/composer.json was left out because line 1 is not valid JSON');
});
