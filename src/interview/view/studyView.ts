import type { LoggedLookUp } from '../log/events';
import { type Interview, projectTypeOf, usableFindings } from '../log/state';
import type { StudyView, View } from './view';

/** The places that a reading of the code says must change, and then the search's. Each file is named once. */
export function placesOf(state: Interview): View['places'] {
  if (projectTypeOf(state) === 'greenfield') return [];
  const all = [
    ...usableFindings(state)
      .filter(({ kind }) => kind === 'change')
      .map(({ evidence: { file, line }, text }) => ({ file, line, why: text })),
    ...(state.survey?.places ?? []).map(({ file, line, why, name }) => ({ file, line, why: why ?? name })),
  ];
  return all.filter(({ file }, at) => all.findIndex((other) => other.file === file) === at);
}

function described({ request: { action, path, text }, files }: LoggedLookUp): string {
  if (action === 'search') return `Searched for "${text}"${path === '' ? '' : ` in ${path}`}`;
  if (action === 'list') return `Listed ${path === '' ? 'the top folder' : path}`;
  const [first, last] = [files[0], files.at(-1)];
  return `Read ${first && last ? `${first.file}:${first.from}-${last.to}` : path}`;
}

export function studyViewOf(state: Interview): StudyView | null {
  const findings = usableFindings(state).map(({ id, kind, text, evidence }) => ({
    id,
    kind,
    text,
    evidence,
  }));
  if (!state.study && findings.length === 0) return null;
  const lookUps = state.lookUps.flat();
  const sent = new Map<string, Set<number>>();
  // The lines around a finding are shown to the model with it.
  const cited = state.study
    ? findings.map(({ evidence: { file, line } }) => ({ file, from: line, to: line }))
    : [];
  for (const { file, from, to } of [...lookUps.flatMap(({ files }) => files), ...cited]) {
    const lines = sent.get(file) ?? new Set<number>();
    for (let line = from; line <= to; line++) lines.add(line);
    sent.set(file, lines);
  }
  return {
    status: state.study?.status ?? 'done',
    lookUps: lookUps.map((lookUp) => ({
      text: described(lookUp),
      ...(lookUp.refused !== undefined && { refused: lookUp.refused }),
    })),
    files: [...sent].map(([file, lines]) => ({ file, lines: lines.size })),
    findings,
  };
}
