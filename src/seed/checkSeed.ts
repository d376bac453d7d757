import { missingSources } from './checks/missingSources';
import { referenceRefusals } from './checks/referenceRefusals';
import { secretsIn } from './checks/secretsIn';
import { silentTraps } from './checks/silentTraps';
import { unknownKeys } from './checks/unknownKeys';
import { vagueItems } from './checks/vagueItems';
import { weakCriteria } from './checks/weakCriteria';
import { type Flaw, warning, withLines } from './diagnostic';
import { itemsIn } from './items';
import { readSeed, type SeedReading } from './readSeed';

/** Reads a seed, and adds warnings about what loads but will not serve. */
export function checkSeed(text: string): SeedReading {
  const reading = readSeed(text);
  const { seed, root } = reading;
  const findings: Flaw[][] = [reading.diagnostics, secretsIn(text), lostCharacter(text)];
  if (root) findings.push(unknownKeys(text, root), silentTraps(text, root));
  if (seed && root) {
    const source = { text, seed, root };
    const items = itemsIn(source);
    findings.push(
      ...[vagueItems, weakCriteria, missingSources, referenceRefusals].map((check) => check(source, items)),
    );
  }
  return { ...reading, diagnostics: withLines(text, findings.flat()) };
}

/** The editor opens a file in an older encoding without complaint, and shows this mark for each letter it lost. */
function lostCharacter(text: string): Flaw[] {
  const start = text.indexOf('\ufffd');
  const message =
    'A character could not be read here. Reopen the file in its own encoding, and save it as UTF-8.';
  return start < 0 ? [] : [warning('encoding', message, { start, end: start + 1 })];
}
