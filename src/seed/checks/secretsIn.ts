import { findSecrets } from '../../text/secrets';
import { type Flaw, warning } from '../diagnostic';
import { MOST_SEED_BYTES } from '../readSeed';

/** It needs no quotes, wherever in the YAML it lands. */
const STAND_IN = 'HIDDEN_SECRET';
const MOST_SECRETS = 200;

/** Keys and passwords anywhere in the file, its comments and its trace included. No message repeats one. */
export function secretsIn(text: string): Flaw[] {
  // In quotes a line break is written as `\n`, whose letter would join the word behind it.
  const searched = text.slice(0, MOST_SEED_BYTES).replace(/\\[nrt]/g, '  ');
  const secrets = findSecrets(searched).slice(0, MOST_SECRETS);
  const edits = secrets.map(({ start, end }) => ({ start, end, text: STAND_IN }));
  return secrets.map(({ kind, ...span }) =>
    warning(
      'secret',
      `This looks like a secret (${kind}), and a seed is committed and sent to models. Remove it, and revoke it if it was shared.`,
      span,
      [{ title: 'Hide every secret in this seed', edits }],
    ),
  );
}
