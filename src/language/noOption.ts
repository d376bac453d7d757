const NO_OPTION =
  /^(other|something else|not sure|unsure|i don['’]t know|decide later|none of (these|the above))\W*(please specify\W*)?$/i;

/** An "option" that only offers not to pick one. Every question has its own ways of doing that. */
export function isNoOption(label: string): boolean {
  return NO_OPTION.test(label);
}
