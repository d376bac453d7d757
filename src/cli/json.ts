// Every field here is a promise to scripts, so each is named. The views also hold what only the editor needs.

import type { Listing, View } from '../interview/view/view';
import type { Prompt } from '../session/prompt';
import { paragraphs, sectionsText, specText } from './viewText';

export function pick<Whole, Key extends keyof Whole>(whole: Whole, ...keys: Key[]): Pick<Whole, Key> {
  return Object.fromEntries(keys.map((key) => [key, whole[key]])) as Pick<Whole, Key>;
}

/** For scripts, a prompt's `text` is complete: it also holds what is to be approved. */
export function promptJson(prompt: Prompt | null): Prompt | null {
  return (
    prompt && {
      ...prompt,
      text: paragraphs(
        prompt.text,
        prompt.spec ? specText(prompt.spec) : prompt.proposal,
        ...sectionsText(prompt.sections),
      ),
    }
  );
}

export function scoreJson({ score }: View) {
  return score && pick(score, 'ambiguity', 'threshold', 'ready', 'estimate', 'clarity', 'blockers');
}

export function viewJson(view: View) {
  return {
    ...pick(view, 'id', 'title', 'interviewer', 'projectType'),
    score: scoreJson(view),
    prompt: promptJson(view.prompt),
    ...pick(view, 'decisions', 'missing', 'size', 'questionSets', 'places', 'study', 'askedBack'),
    ...pick(view, 'undo', 'masked', 'keptForProject'),
    ...pick(view, 'ledger', 'rounds', 'advice', 'review', 'notices', 'usage', 'seed', 'next'),
  };
}

export function listJson(listings: readonly Listing[]) {
  return listings.map((row) =>
    pick(row, 'id', 'title', 'status', 'ambiguity', 'estimate', 'seed', 'updatedAt', 'problem'),
  );
}
