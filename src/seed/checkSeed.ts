import { missingSources } from './checks/missingSources';
import { silentTraps } from './checks/silentTraps';
import { unknownKeys } from './checks/unknownKeys';
import { vagueItems } from './checks/vagueItems';
import { weakCriteria } from './checks/weakCriteria';
import { type Finding, withLines } from './diagnostic';
import { itemsIn } from './items';
import { readSeed, type SeedReading } from './readSeed';

/** Reads a seed, and adds warnings about what loads but will not serve. */
export function checkSeed(text: string): SeedReading {
  const reading = readSeed(text);
  const { seed, root } = reading;
  if (!root) return reading;
  const findings: Finding[][] = [reading.diagnostics, unknownKeys(text, root), silentTraps(text, root)];
  if (seed) {
    const source = { text, seed, root };
    const items = itemsIn(source);
    findings.push(...[vagueItems, weakCriteria, missingSources].map((check) => check(source, items)));
  }
  return { ...reading, diagnostics: withLines(text, findings.flat()) };
}
