import type { Manifest, Reader } from './Manifest';

/** A settings file in which one pattern finds the name of the database. */
export function databaseNamedBy(style: 'hash' | 'slash', pattern: RegExp): Reader {
  return (manifest) =>
    manifest.eachLine(style, (text, at) => {
      const name = pattern.exec(text)?.[1];
      if (name) manifest.names('implied', 'database', 'word', name, at);
    });
}

const FIREWALL_LOGINS = new Map([
  ['form_login', 'session'],
  ['json_login', 'session'],
  ['jwt', 'jwt'],
  ['http_basic', 'basic'],
]);

export async function readSymfonySecurity(manifest: Manifest): Promise<void> {
  for (const firewall of (await manifest.parse('YAML')).all('security', 'firewalls', '*')) {
    const isStateless = firewall.get('stateless')?.text === 'true';
    for (const setting of firewall.children) {
      const method = FIREWALL_LOGINS.get(setting.key);
      if (method && !(isStateless && method === 'session'))
        manifest.add('implied', 'auth', method, setting, { weight: 8 });
    }
  }
}
