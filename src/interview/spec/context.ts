import type { Seed } from '../../seed/schema';
import { type Entry, isAutoConfirmed } from '../ledger/entry';
import { type Interview, projectTypeOf } from '../log/state';

type Context = Seed['brownfield_context'];

/** What exists already: the facts, and the code that bears on the idea. It informs, and does not bind. */
export function contextOf(state: Interview, entries: readonly Entry[], parent: Seed | undefined): Context {
  const facts = entries.filter(({ kind }) => kind === 'fact');
  const old = parent?.brownfield_context;
  const isDependency = (fact: Entry) =>
    isAutoConfirmed(fact) || old?.existing_dependencies.includes(fact.text);
  const kept = old?.context_references ?? [];
  const found = referencesOf(state, entries).filter(({ path }) => kept.every((other) => other.path !== path));
  return {
    project_type: projectTypeOf(state),
    context_references: [...kept, ...found],
    existing_patterns: facts.filter((fact) => !isDependency(fact)).map(({ text }) => text),
    existing_dependencies: facts.filter(isDependency).map(({ text }) => text),
  };
}

/** A file is primary when the user named it. Otherwise the search only suggests it. */
function referencesOf(state: Interview, entries: readonly Entry[]): Context['context_references'] {
  if (projectTypeOf(state) === 'greenfield') return [];
  const confirmed = entries.filter((entry) => entry.kind === 'fact' && entry.round !== undefined);
  const mentions = [
    ...(state.survey?.places ?? []).map(({ file, kind, name }) => ({
      file,
      what: kind === 'file' ? name : `${name} (${kind})`,
    })),
    ...confirmed.flatMap(({ evidence, text }) => (evidence ? { file: evidence.file, what: text } : [])),
  ];
  return [...new Set(mentions.map(({ file }) => file))].map((path) => ({
    path,
    role: entries.some(
      ({ source, kind, text }) => source === 'user' && kind !== 'non-goal' && text.includes(path),
    )
      ? 'primary'
      : 'reference',
    summary: mentions.flatMap(({ file, what }) => (file === path ? what : [])).join('; '),
  }));
}
