import type { Listing } from '../../interview/view/view';

/** In the order of the list, with what needs the user first. */
export const STATUSES = {
  review: { icon: 'eye', words: 'Ready for your review' },
  open: { icon: 'comment-discussion', words: 'In progress' },
  agent: { icon: 'hubot', words: 'Run by an agent' },
  draft: { icon: 'circle-large-outline', words: 'Draft saved' },
  done: { icon: 'pass', words: 'Seed written' },
  damaged: { icon: 'warning', words: 'Cannot be read' },
};

export function statusOf({ status, awaitsReview, driver }: Listing) {
  if (awaitsReview) return STATUSES.review;
  return status === 'open' && driver === 'agent' ? STATUSES.agent : STATUSES[status];
}

export function scoreOf({ ambiguity, estimate }: Listing): string | undefined {
  return ambiguity === null ? undefined : `${ambiguity.toFixed(2)}${estimate ? ' est.' : ''}`;
}

export const joined = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(' · ');
