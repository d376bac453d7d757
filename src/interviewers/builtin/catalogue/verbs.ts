/** Verbs that raise the same questions. One that is not listed is `use` if a person does it, and else `other`. */
const FAMILIES = {
  /** Takes a thing out of the way, or ends it. */
  shelve: `snooze archive cancel hide mute pause suspend disable deactivate ban block close dismiss delete trash remove revoke
    withdraw retire void skip postpone freeze`,
  /** Gives a thing another standing. */
  mark: `pin mark lock approve reject decline accept confirm verify publish unpublish schedule resolve complete
    highlight claim renew reopen restore acknowledge`,
  edit: 'edit update change modify reschedule reorder rearrange extend correct adjust customise customize',
  copy: 'duplicate clone copy fork repeat',
  merge: 'merge combine dedupe deduplicate',
  split: 'split divide',
  /** Puts a thing with someone or something else. */
  hand: 'assign reassign transfer move delegate forward lend gift',
  share: 'share',
  /** Makes a result from each input. */
  convert: 'rename convert resize compress organise organize crop encrypt minify watermark',
  /** Tells something, and changes nothing. */
  show: `show display list view see count calculate compute compare measure check preview estimate visualise visualize recommend
    suggest sort filter group turn transform translate transcribe extract generate render parse download print scale rank plot
    predict forecast classify categorise categorize validate`,
  /** Picks some things out of many. */
  find: 'find detect identify spot locate discover',
  /** Adds something of a person's own to a thing. */
  use: 'star flag report follow watch rate review invite join subscribe unsubscribe vote react reply annotate',
  other: 'expire retry refresh remember purge',
};

export type Family = keyof typeof FAMILIES;

/** A person does these to something that the product keeps. */
export const CHANGES: Family[] = ['shelve', 'mark', 'edit', 'copy', 'merge', 'split', 'hand', 'share', 'use'];

/** With these, nobody alters the thing by hand, so the thing itself may be what is wanted: "show a dashboard". */
export const LEAVES_ALONE: Family[] = ['show', 'find', 'other'];

export const VERBS = new Map(
  Object.entries(FAMILIES).flatMap(([family, verbs]) =>
    verbs.split(/\s+/).map((verb) => [verb, family as Family]),
  ),
);

/** Nouns for an action, as in "order cancellation". Those in -ing need no row. */
export const ACTION_NOUNS = new Map([
  ['cancellation', 'cancel'],
  ['deletion', 'delete'],
  ['approval', 'approve'],
  ['assignment', 'assign'],
  ['duplication', 'duplicate'],
  ['expiry', 'expire'],
  ['expiration', 'expire'],
  ['archival', 'archive'],
  ['suspension', 'suspend'],
  ['renewal', 'renew'],
  ['conversion', 'convert'],
]);
