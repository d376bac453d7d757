import type { Reader } from './Manifest';

/** A settings file in which one pattern finds the name of the database. */
export function databaseNamedBy(style: 'hash' | 'slash', pattern: RegExp): Reader {
  return (manifest) =>
    manifest.eachLine(style, (text, at) => {
      const name = pattern.exec(text)?.[1];
      if (name) manifest.names('implied', 'database', 'word', name, at);
    });
}
