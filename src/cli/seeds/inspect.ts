import { checkSeed } from '../../seed/checkSeed';
import { withLines } from '../../seed/diagnostic';
import { describeDiff, diffSeeds } from '../../seed/diffSeeds';
import { followCitations, staleFindings } from '../../seed/files/citations';
import { goneFileFindings } from '../../seed/files/goneFiles';
import { loadSeed, readSeedText } from '../../seed/files/loadSeed';
import { standingOf } from '../../seed/standing';
import { counted } from '../../text/phrases';
import type { Invocation, Outcome } from '../command';
import { projectDir, seedPath } from './seedPath';

export async function check(invocation: Invocation): Promise<Outcome> {
  const text = await readSeedText(seedPath(invocation));
  const { seed, root, diagnostics: own } = checkSeed(text);
  // Checking a stranger's seed runs no program, not even git.
  const project = projectDir(invocation);
  const source = seed && root && { text, seed, root };
  const citations = source ? await followCitations(source, project, { trusted: false }) : [];
  const gone = source ? goneFileFindings(source, project, citations) : [];
  const diagnostics = withLines(text, [...own, ...staleFindings(text, citations), ...gone]).map(
    ({ severity, code, line, message }) => ({ severity, code, line, message }),
  );
  const criteria = (seed?.acceptance_criteria ?? []).map(({ description, semantic_ac_key: key }) => ({
    description,
    key,
  }));
  const count = (severity: string) =>
    counted(diagnostics.filter((each) => each.severity === severity).length, severity);
  const verdict = seed
    ? `Valid: ${counted(criteria.length, 'criterion', 'criteria')}, ${count('warning')}. ${standingOf(seed)}.`
    : `Not valid: ${count('error')}, ${count('warning')}.`;
  const file = invocation.operands[0] ?? '';
  return {
    json: { valid: seed !== undefined, goal: seed?.goal ?? null, criteria, diagnostics },
    text: [
      ...diagnostics.map(
        ({ severity, code, line, message }) => `${file}:${line}: ${severity}: ${message} [${code}]`,
      ),
      verdict,
    ].join('\n'),
    failed: !seed,
  };
}

export async function diff(invocation: Invocation): Promise<Outcome> {
  const [old, current] = [await loadSeed(seedPath(invocation, 0)), await loadSeed(seedPath(invocation, 1))];
  const [changes, lines] = [diffSeeds(old, current), describeDiff(old, current)];
  const summary = lines.length > 0 ? lines : ['The goal, constraints, criteria and fields are the same.'];
  return {
    json: changes,
    text: [...summary, `Similarity of the fields: ${changes.similarity.toFixed(3)}`].join('\n'),
  };
}
