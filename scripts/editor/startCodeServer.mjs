import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** A quiet editor that contacts nobody. */
export const QUIET_SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'security.workspace.trust.enabled': false,
};

/**
 * Installs the VSIX and serves the editor on a free loopback port. All its state goes in `folder`.
 * Without a password any local user gets a shell, so leave it out only for a short test.
 * @param {{ program: string, folder: string, vsix: string, password?: string, settings?: object, home?: string }} options
 */
export async function startCodeServer({ program, folder, vsix, password, settings, home }) {
  const settingsFile = join(folder, 'data', 'User', 'settings.json');
  mkdirSync(dirname(settingsFile), { recursive: true });
  writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const config = join(folder, 'config.yaml');
  writeFileSync(config, password ? `auth: password\npassword: "${password}"\n` : 'auth: none\n', {
    mode: 0o600,
  });

  const flags = [
    ...['--config', config],
    ...['--user-data-dir', join(folder, 'data')],
    ...['--extensions-dir', join(folder, 'extensions')],
    ...['--disable-telemetry', '--disable-update-check'],
  ];
  const env = { ...environment(program, folder), ...(home && { HOME: home }) };
  execFileSync(program, [...flags, '--install-extension', vsix], { env, stdio: 'pipe' });

  // Its own process group, because the command is a wrapper whose children outlive it.
  const server = spawn(program, [...flags, '--bind-addr', '127.0.0.1:0'], { env, detached: true });
  const exited = once(server, 'exit');
  const kill = () => {
    try {
      if (server.pid) process.kill(-server.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
  process.once('exit', kill);

  return {
    url: await addressOf(server),
    settingsFile,
    exited,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}

/**
 * @param {string} program
 * @param {string} folder
 */
function environment(program, folder) {
  // These would redirect it to a running editor, or override its address or password.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|PORT$|(HASHED_)?PASSWORD$)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    // conda's code-server needs the Node that lies beside it.
    PATH: `${dirname(program)}${delimiter}${process.env['PATH'] ?? ''}`,
    XDG_DATA_HOME: join(folder, 'share'),
    EXTENSIONS_GALLERY: '{}',
  };
}

/**
 * @param {import('node:child_process').ChildProcessWithoutNullStreams} server
 * @returns {Promise<string>}
 */
function addressOf(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (/** @type {Buffer} */ chunk) => {
      output = (output + chunk.toString()).slice(-4000);
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output)?.[1];
      if (address) resolve(address);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.once('exit', () => reject(new Error(`code-server ended before it was ready:\n${output}`)));
  });
}
