import { getStaticTOMLValue, parseTOML } from 'toml-eslint-parser';
import { expect, test } from 'vitest';
import manifest from '../../../package.json';
import { CLIENTS } from '../../../src/vscode/mcp/clients';

test("Codex waits longer for a tool than a criterion's command may take", () => {
  const launch = { command: 'node', args: ['cli.cjs', 'mcp'], env: { ELECTRON_RUN_AS_NODE: '1' } };
  const toml = CLIENTS.find(({ label }) => label === 'Codex')!.configuration(launch);
  const { tool_timeout_sec, ...rest } = (getStaticTOMLValue(parseTOML(toml)) as any).mcp_servers.ouroboros;
  expect(rest).toEqual(launch);
  expect(tool_timeout_sec).toBeGreaterThan(
    manifest.contributes.configuration.properties['ouroboros.verify.timeoutSeconds'].default,
  );
});
