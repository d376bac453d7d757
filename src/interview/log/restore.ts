import type { Interview } from './state';

/** The interview as it was at the undo point. What was read, spent or chosen beside the answers stays as it is. */
export function undone(state: Interview): Partial<Interview> {
  if (!state.undo) return {};
  const { before } = state.undo;
  const { study, lookUps, findings, askedBack, glossary, references, masked, keptForProject } = state;
  const { interviewer, declinedModel, modelChanges, usage, driver, chosenSize, lastEntryNumber, lastSeedId } =
    state;
  return {
    ...before,
    ...{ lookUps, findings, askedBack, glossary, references, masked, keptForProject },
    ...{ interviewer, declinedModel, modelChanges, usage, driver, chosenSize, lastEntryNumber, lastSeedId },
    study: before.header.idea === state.header.idea ? study : before.study,
  };
}

/** Puts a masked text back wherever its placeholder has got to. */
export function unmasked(state: Interview, placeholder: string, value: string): Partial<Interview> {
  const { header, phase, ledger, rounds, spec, askedBack } = state;
  const restore = (_key: string, held: unknown) =>
    typeof held === 'string' ? held.replaceAll(placeholder, () => value) : held;
  const texts = JSON.stringify({ header, phase, ledger, rounds, spec, askedBack });
  return {
    ...(JSON.parse(texts, restore) as Partial<Interview>),
    masked: state.masked.filter((secret) => secret.placeholder !== placeholder),
  };
}
