/** A whole value that only says what belongs there: `password`, `my_db_pass`, `YOUR-API-KEY`. */
const NAMES_ITS_ROLE =
  /^(?:(?:my|the|some|db|user|admin|api|access|auth|test|secret|super)[-_]?){0,3}(?:pass(?:word|wd)?|pwd?|secret|token|key|value|string|required|null|none|true|false|undefined|test)$/i;

/** Words that no generated key holds. Each is long enough not to turn up in one by chance. */
const SAYS_IT_IS_MADE_UP =
  /example|placeholder|redacted|sample|dummy|change[-_]?(?:me|it)|replace[-_]?me|(?:^|[-_])your|[-_]here$/i;

/** Whether something that stands where a secret would is only a stand-in for one. */
export function isPlaceholderWording(value: string): boolean {
  return NAMES_ITS_ROLE.test(value) || SAYS_IT_IS_MADE_UP.test(value);
}
