/** Types as people and programming languages spell them. The first row that matches wins. */
export const STATED_TYPES: [type: string, words: RegExp][] = [
  ['array', /\b(array|list|vec)\b|\[\]/],
  ['integer', /\b(u?int\d*|[iu](32|64)|long|serial|\w*integer|bigint|whole number|in cents|in bytes)\b/],
  ['number', /\b(number|decimal|float\d*|f64|double|numeric|money)\b/],
  ['boolean', /\b(bool|boolean|true (or|\/) ?false|yes (or|\/) ?no)\b/],
  ['datetime', /\b(\w*datetime|time\.time|instant|timestamp(tz)?|iso.?8601)\b/],
  ['date', /\b(local)?date\b/],
  ['object', /\b(object|json|jsonb|map)\b/],
  ['enum', /\benum\b/],
  ['string', /\b(string|text|char|varchar|uuid|str)\b/],
];

/** Names that leave no doubt about their type. */
export const PLAIN_TYPES: [type: string, name: RegExp][] = [
  ['array', /^(list|set|array) of /],
  ['boolean', /^(is|has) /],
  ['date', /^date |(^| )(date|birthday)$/],
  ['datetime', / at$|(^| )timestamp$/],
  ['integer', /^number of |(^| )(count|quantity)$/],
  ['number', /(^| )(amount|price|total|cost|fee|balance|percentage|latitude|longitude)$/],
  ['string', /(^| )(name|title|description|email|url|currency|label|path|message|reference|slug|username)$/],
];

/** "A payment has …", "Payment: …" */
export const OWNER_AND_LIST =
  /^(?:(?:an?|each|every|the) )?(?<owner>[\p{L}_-]+(?: [\p{L}_-]+){0,2}?)(?: (?:has|have)(?: (?:the |these )?(?:following )?(?:fields|columns))?:?| fields:|:) (?<list>.+)/iu;
export const BETWEEN_FIELDS = /(?:[,;]| and )(?![^()]{0,200}\))/;
export const BEFORE_NAME = /^(?:(?:and|an?|the|its|optional|required|unique) )+/i;
/** What follows the name of a field, and describes it. */
export const AFTER_NAME = / ?[(:]| [-–—] | (?:in|as|from|that|which) /i;
/** These make a clause of what would be a name. */
export const NO_NAME =
  /\b(?:to|be|no|not|it|they|we|are|was|must|should|can|will|when|if|whether|nothing|none)\b|. is\b/i;
export const OPTIONAL = /\b(?:optional|nullable|if any)\b/i;
