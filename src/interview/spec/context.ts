import type { RepoFact } from '../../seed/notesSchema';
import type { Seed } from '../../seed/schema';
import { type Interview, projectTypeOf } from '../log/state';
import { writtenText } from './shownSpec';
import type { SpecLine } from './spec';

type Context = Seed['brownfield_context'];

/** What exists already, and where the work goes. It informs, and does not bind. */
export function contextOf(state: Interview, lines: readonly SpecLine[], parent: Seed | undefined): Context {
  const textsIn = (wanted: SpecLine['section']) =>
    lines.filter(({ section }) => section === wanted).map(writtenText);
  const references = new Map<string, Context['context_references'][number]>();
  for (const { section, text, evidence, restsOn } of lines) {
    if (section !== 'place' || !evidence) continue;
    const path = evidence.file;
    const isCarriedOver = state.inherited.some(({ id }) => restsOn.includes(id));
    const earlierRole = isCarriedOver
      ? parent?.brownfield_context.context_references.find((old) => old.path === path)?.role
      : undefined;
    const earlier = references.get(path)?.summary;
    const summary = [earlier, text === path ? '' : text]
      .filter(Boolean)
      .join(earlier?.endsWith('.') ? ' ' : '; ');
    references.set(path, { path, role: earlierRole ?? 'primary', summary });
  }
  return {
    project_type: projectTypeOf(state),
    context_references: [...references.values()],
    existing_patterns: textsIn('context'),
    existing_dependencies: textsIn('stack'),
  };
}

/** The cited facts again, in the form in which the reference reads them. */
export function repoFactsOf(lines: readonly SpecLine[]): RepoFact[] {
  return lines.flatMap((line) => {
    if (line.section !== 'context' || !line.evidence?.quote) return [];
    const { file, line: number, quote } = line.evidence;
    const answer = writtenText(line).replace(`${file}:${number}: `, '');
    return {
      question: `What must the builder know about ${file}?`,
      answer,
      evidence: [`${file}:${number}-${number}: ${quote}`],
    };
  });
}
