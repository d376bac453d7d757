// Words by which an idea suggests a set of questions or a short interview. Both are only proposals, which the user sees.

/** The subject of each set of questions, by the set's id. The narrower one comes first. */
const SUBJECTS: Record<string, RegExp> = {
  refunds: /\brefunds?\b/,
  discounts: /\b(?:discounts?|coupons?|(?:discount|promo) codes?|vouchers?)\b/,
  payments: /\b(?:payments?|checkout|billing|paywall|pay (?:by|online))\b/,
  'password-reset': /\b(?:password (?:reset|recovery)|(?:reset|forgot(?:ten)?) (?:\w+ )?passwords?)\b/,
  'two-factor': /\b(?:2fa|mfa|(?:two|multi).factor(?: \w+)?)\b/,
  login: /\b(?:log ?in|sign.?(?:in|up|on)|auth|authentication|sso|user accounts)\b/,
  permissions: /\b(?:rbac|roles|permissions|access control)\b/,
  'rate-limits': /\brate.limit(?:s|ing|er)?\b/,
  uploads: /\b(?:upload(?:s|ing)?|attachments)\b/,
  imports: /\b(?:(?:csv|excel|bulk|data) imports?|import(?= .*\b(?:csv|excel|spreadsheet)))\b/,
  'data-exports': /\b(?:(?:csv|excel|pdf|data) exports?|export(?= .*\b(?:csv|excel|spreadsheet|pdf)))\b/,
  search: /\bsearch\b/,
  caching: /\b(?:cache|caching)\b/,
  notifications:
    /\b(?:notifications?|reminders?|notify|remind)\b|^e-?mail(?= (?:an?|the|me|users|customers)\b)|(?<=^send (?:\w+ ){0,2})e-?mails?\b/,
  'schema-change':
    /\b(?:(?:schema|database|db) (?:change|migration)|migrate (?:the |our )?(?:database|schema))\b/,
  jobs: /\b(?:background|cron|scheduled|nightly) (?:jobs?|workers?)\b/,
  backups: /\b(?:backups?|back up)\b/,
  bookings: /\b(?:bookings?|reservations?|appointments?)\b/,
  localisation:
    /\b(?:i18n|l10n|locali[sz](?:e|ation)|internationali[sz]ation|translations|multiple languages)\b/,
};

/** The subject is what is asked for: "Add payments", "Let users upload a photo", "Cache the list". */
const BEFORE_SUBJECT =
  /^(?:please |(?:we|i) (?:want|need) (?:to )?)?(?:(?:add|build|create|implement|support|introduce|set up|accept|send) (?:an? )?(?:(?!(?:to|for|in|on|of|the) )[\w-]+ ){0,2}|(?:let|allow) \w+ (?:to )?|\w+ (?:can|should be able to) |an? (?:[\w-]+ )?)?$/;
/** After "Add", a further noun would make the subject a mere modifier: "Add a login button". */
const AFTER_SUBJECT =
  /^(?:[.!]?$|,| (?:to|for|with|by|via|through|using|and|when|in|on|of|support|system|feature|module|service|flow|app)\b)/;
const NAMES_A_THING = /^(?:\w+ )*(?:add|build|create|implement|support|introduce|set up|accept|send|an?) /;

/** The ids of the sets whose subject is the very thing that a request asks for, and not just mentioned in it. */
export function kindsOfWorkIn(request: string): string[] {
  const text = request.toLowerCase();
  return Object.entries(SUBJECTS).flatMap(([id, subject]) => {
    const found = subject.exec(text);
    if (!found) return [];
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    const isAskedFor =
      BEFORE_SUBJECT.test(before) && (!NAMES_A_THING.test(before) || AFTER_SUBJECT.test(after));
    return isAskedFor ? id : [];
  });
}

/** Words that answer a set's question outright, by the question's concern. */
const ANSWERING_WORDS: Record<string, RegExp> = {
  'payments.model': /\b(?:one.(?:off|time)|subscriptions?|recurring)\b/i,
  'payments.provider': /\b(?:stripe|paypal|adyen|paddle|braintree|mollie|razorpay|klarna)\b/i,
  'login.method': /\b(?:google|github|sso|saml|single sign.on|magic links?|email and password)\b/i,
  'two-factor.factor': /\b(?:totp|authenticator|passkeys?|sms)\b/i,
  'uploads.size': /\d ?[kmg]b\b/i,
  'uploads.storage': /\b(?:s3|object storage)\b/i,
  'imports.format': /\b(?:csv|excel|json)\b/i,
  'data-exports.format': /\b(?:csv|excel|json|pdf)\b/i,
  'notifications.channel': /\b(?:e-?mail|sms|slack|push notifications?)\b/i,
  'caching.place': /\b(?:redis|memcached|in.memory)\b/i,
};

export function isAlreadyNamed(concern: string, typed: string): boolean {
  return ANSWERING_WORDS[concern]?.test(typed) ?? false;
}

const SWAP = /^(?:please )?rename .+ (?:to|as) \S/i;
const SMALL_EDIT =
  /^(?:please )?(?:bump|reword)\b|^(?:please )?(?:change|set|raise|lower|increase|decrease|reduce|update|upgrade) .+ to (?:v?\d|["'`“])|\btypos?\b(?! toleran)/i;
const LONGEST_ONE_LINER = 120;

/** "Rename the /orders route to /purchases" */
export function swapsOneThing(request: string): boolean {
  return SWAP.test(request);
}

/** A new name, a new value or a corrected word. */
export function isOneLineChange(request: string): boolean {
  return request.length <= LONGEST_ONE_LINER && (swapsOneThing(request) || SMALL_EDIT.test(request));
}

/** Work that mends or tidies what exists, and so adds nothing to call or configure. */
export function isRepair(request: string): boolean {
  return /^(?:please )?(?:fix|repair|refactor|speed up|clean up|upgrade)\b/i.test(request);
}
