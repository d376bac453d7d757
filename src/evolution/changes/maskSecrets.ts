import { findSecrets } from '../../text/secrets';

export function maskSecrets(text: string): { text: string; kinds: string[] } {
  const secrets = findSecrets(text);
  return {
    text: secrets.reduceRight(
      (rest, { start, end }) => `${rest.slice(0, start)}[hidden]${rest.slice(end)}`,
      text,
    ),
    kinds: [...new Set(secrets.map(({ kind }) => kind))],
  };
}
