import type { Line, Prompt } from '../../session/prompt';
import { type Interview, usableFindings } from '../log/state';
import { proofOf } from './criteria';
import { cited, Section, SECTIONS, type Spec, type SpecLine } from './spec';

/** A line's words as the seed holds them, apart from the prefix of its section. */
export function writtenText({ section, text, evidence }: SpecLine): string {
  return section === 'context' ? cited(text, evidence) : text;
}

function sourcesById(state: Interview): Map<string, NonNullable<Line['sources']>[number]> {
  const entries = state.ledger.map(({ id, text, round, evidence }) => {
    const question = state.rounds[round ?? -1]?.question;
    return {
      id,
      text,
      ...(round !== undefined && { round }),
      ...(question !== undefined && { question }),
      ...(evidence && { evidence }),
    };
  });
  const findings = usableFindings(state).map(({ id, text, evidence }) => ({ id, text, evidence }));
  return new Map([...entries, ...findings].map((source) => [source.id, source]));
}

/** The specification as the review shows it. */
export function shownSpec(state: Interview, spec: Spec): NonNullable<Prompt['spec']> {
  const sources = sourcesById(state);
  const criterionOf = (line: SpecLine) => {
    const { tag, command, byPerson } = proofOf(state, spec, line);
    return {
      guards: line.guards === true,
      tag,
      ...(command !== undefined && { command }),
      ...(byPerson && { byPerson }),
    };
  };
  const shown = (line: SpecLine): Line => ({
    id: line.id,
    section: line.section,
    text: writtenText(line),
    sources: line.restsOn.flatMap((id) => sources.get(id) ?? []),
    ...(line.evidence && { evidence: line.evidence }),
    ...(line.proposal && { proposal: { asContext: cited(line.text, line.evidence) } }),
    ...(line.section === 'criterion' && { criterion: criterionOf(line) }),
    ...(line.field && { field: line.field }),
  });
  return {
    title: spec.title,
    goal: spec.goal,
    sections: Section.options.map((id) => ({
      id,
      title: SECTIONS[id].title,
      binds: SECTIONS[id].binds,
      open: SECTIONS[id].open,
    })),
    lines: Section.options.flatMap((section) =>
      spec.lines.filter((line) => line.section === section).map(shown),
    ),
    ...(spec.diff !== undefined && { diff: spec.diff }),
  };
}
