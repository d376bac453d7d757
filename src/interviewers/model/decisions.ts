import * as z from 'zod';
import { type OpenDecision, Size } from '../../interview/ledger/agenda';
import type { Interview } from '../../interview/log/state';
import { shorten, slug } from '../../text/phrases';
import { withoutInventedLinks } from './links';
import { line, list } from './shapes';

const Listed = z.object({ id: line(40), title: line(90), weighty: z.boolean().catch(true), note: line(400) });
export type Listed = z.infer<typeof Listed>;

export const AGENDA_SHAPE = { size: Size.catch('usual'), decisions: list(Listed, 12) };

export const AGENDA_RULES = `size: small for a change of a few lines, which gets at most four questions; usual for one feature, which gets up to nine; large for a new system.
decisions: all that the user has still to decide, the one that others depend on first. Work the change through as its author must: which reading of the idea is meant, and how far it goes; how it is set off, and where it shows; exactly what it does and how it looks; who may use it; defaults and settings; the interface that programs see, and existing data and callers; its side effects, and each other feature that it meets; the odd cases and failures; what must ship with it, and what is left out. Join small cases of one topic into one decision.
- id: a short slug, which you keep from then on.
- title: a few plain words that follow "Still to decide:", such as "who may cancel an order".
- weighty: true if two good builders might settle it differently, and a user, a caller or the maintainer would care which. Only weighty ones are asked. Past the number of questions that the size gets, only what would sink the work is.
- note: for yourself, the alternatives and cases, and what the code says about them.`;

/** A model's name for a decision, as the concern of its question. Those that code gave it stay as they are. */
export function concernOf(id: string, { agenda }: Interview): string {
  return agenda.some((known) => known.id === id) ? id : slug(id, 'decision');
}

/** The model's list, less what was asked already. A note that it does not repeat is kept. */
export function openDecisions(listed: Listed[], state: Interview): OpenDecision[] {
  const decisions = new Map<string, OpenDecision>();
  for (const { title, weighty, ...given } of listed.filter((decision) => decision.title !== '')) {
    const id = concernOf(given.id || title, state);
    const note = given.note || state.agenda.find((known) => known.id === id)?.note;
    if (!decisions.has(id))
      decisions.set(id, { id, title: shorten(withoutInventedLinks(title, state), 160), weighty, note });
  }
  return [...decisions.values()];
}
