import { execFileSync } from 'node:child_process';

/** Command-line and MCP tests run the bundle that users run. */
export default function buildOnce() {
  execFileSync(process.execPath, ['scripts/build.mjs', 'cli'], { stdio: 'inherit' });
}
