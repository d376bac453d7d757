import { shareWithin, topicWords } from '../../language/words';

/** The terms that the interview and its questions use. */
const GLOSSARY: Record<string, string> = {
  seed: 'The specification that this interview writes: a YAML file with the goal, constraints and acceptance criteria.',
  ledger: 'The list of everything that is settled, assumed or still open in this interview.',
  ambiguity: 'One minus the weighted clarity of goal, constraints, criteria and context. Lower is clearer.',
  ontology: 'The main things that the software handles, with their fields and types.',
  'acceptance criterion':
    'An action and its visible result, by which anyone can tell whether the work is finished.',
  'acceptance criteria':
    'Actions and their visible results, by which anyone can tell whether the work is finished.',
  constraint: 'A rule that every solution has to keep.',
  'non-goal': 'Something that is left out on purpose, so that nobody builds it.',
  brownfield: 'Work in a project that already has code.',
  greenfield: 'Work that starts with no code.',
  idempotency:
    'Doing an action twice has the same effect as doing it once. A key sent with the request lets the receiver spot the repeat.',
  idempotent: 'Having the same effect whether it is done once or several times.',
  webhook:
    'An HTTP request that another service sends to yours when something happens. A signature proves who sent it.',
  'PCI DSS': "The card industry's security standard, which binds everyone who handles card numbers.",
  'seller of record': 'The company that legally makes the sale, and so owes the sales tax.',
  payout: 'Money that a platform passes on to a seller, out of what buyers have paid.',
  chargeback: "A payment that the customer's bank takes back after a dispute.",
  CAPTCHA: 'A small test that people pass and programs mostly fail.',
  token: 'A string that stands in for something sensitive, such as a card or a login.',
  JWT: 'JSON Web Token: a signed token that says who a user is, which a server can check without a database.',
  session: 'A record on the server that someone is logged in, found through a cookie.',
  OAuth: 'A way to let one service act for a user at another, without seeing the password.',
  'single sign-on': "Logging in through an organisation's own identity provider, by OpenID Connect or SAML.",
  Argon2id: 'A password hash that is slow and needs much memory on purpose, which makes guessing costly.',
  TOTP: 'A short code that an authenticator app derives from a shared secret and the time.',
  passkey: 'A key pair on a device that replaces a password, unlocked by fingerprint, face or PIN.',
  migration: 'A versioned script that changes the structure or the contents of a database.',
  backfill: 'Filling in a new field for the rows that existed before it.',
  pagination: 'Returning a long list one page at a time.',
  cursor: 'A marker for the last item of a page, from which the next page goes on.',
  'rate limit': 'A cap on how many requests a caller may make in a given time.',
  'back-off': 'Waiting longer before each new attempt.',
  cache: 'A stored copy of a result, used in place of working it out again.',
  'dry run': 'A run that shows what would change, and changes nothing.',
  'exit code': 'The number that a command ends with: 0 for success, anything else for failure.',
  'standard error':
    'The stream on which a command prints messages, apart from its results on standard output.',
  WCAG: 'The Web Content Accessibility Guidelines. Level AA is what most laws ask for.',
  regression: 'Something that used to work and was broken by a change.',
  'prompt injection': 'Text in the input that a language model takes for an instruction.',
  'semantic versioning': 'Version numbers in which only a new first number may break callers.',
};

const ENTRIES = Object.entries(GLOSSARY).map(([term, meaning]) => ({
  term,
  meaning,
  words: topicWords(term),
}));

export function explain(term: string): string {
  const asked = topicWords(term);
  const [best] = ENTRIES.filter(
    ({ words }) => shareWithin(words, asked) === 1 || shareWithin(asked, words) === 1,
  ).sort((a, b) => Math.abs(a.words.size - asked.size) - Math.abs(b.words.size - asked.size));
  return best?.meaning ?? 'This term is not in the built-in glossary. Choose a model to have it explained.';
}

/** The glossary's entries for the terms that a text uses. */
export function termsIn(text: string): { term: string; meaning: string }[] {
  const used = topicWords(text);
  return ENTRIES.filter(({ words }) => shareWithin(words, used) === 1);
}
