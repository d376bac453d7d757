import { findSecrets } from '../../text/secrets';
import { nameOf } from './paths';

const ENV_TEMPLATE =
  /^\.?env(\.[\w-]+)*[.-](example|sample|template|dist|defaults)$|^\.?(example|sample)\.env$/i;
const SECRET_NAME = new RegExp(
  [
    /^\.env($|[._-]|rc$)|\.env$|^\.(flaskenv|dev\.vars)$/,
    /\.(pem|key|p8|p12|pfx|jks|keystore|kdbx|gpg|asc|ppk|tfvars|tfstate|ovpn)$/,
    /^id_(rsa|dsa|ecdsa|ed25519)/,
    /^[._](npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|yarnrc\.yml)$/,
    /(^|[._-])(secrets?|credentials?)([._-][\w.-]{0,40})?\.(json|ya?ml|toml|ini|xml|txt|properties|enc|conf|cfg|csv)$/,
    /^\.?(secrets?|credentials)$|^secrets?\.(py|exs|php)$|\.secret\.exs$/,
    /^(auth|service[-_]?account.*|.*-adminsdk-.*)\.json$|^(key|keystore|local)\.properties$|^kubeconfig$|^wp-config\.php$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'i',
);
const SECRET_FOLDER = /(^|\/)\.(ssh|aws|gnupg|kube|secrets?)\/|^secrets?\//i;

/** A file such as `.env.example`, of which only the names are read. */
export const isEnvTemplate = (path: string): boolean => ENV_TEMPLATE.test(nameOf(path));

export function isSecretFile(path: string): boolean {
  return SECRET_FOLDER.test(path) || (SECRET_NAME.test(nameOf(path)) && !isEnvTemplate(path));
}

const SENSITIVE = String.raw`(?:secret|passw(?:or)?d|passphrase|pwd|\bpass\b|_pass\b|token|credential|salt|(?:db|user|admin|smtp|mail)pass\b|(?:api|access|private|signing|auth|app|encryption|jwt|master|stripe|hmac|session|cookie|licen[cs]e)[_.-]?key|\bkey\b)`;
/** After the name: a type in any language's spelling, then `=` or a comparison. */
const TYPED_EQUALS = String.raw`(?:\[\d{0,4}\]|\??:\s?(?:&'static )?[\w&*?.|<>[\] ]{1,40}|\s(?:\[\])?\w{1,20})?\s{0,40}(?::=|[!=]?==?)`;
/** What may stand between `=` and the literal: `[]byte(`, `Field(default=`. */
const WRAPPER = String.raw`(?:\[\]byte\(|(?:Secret\w{0,6}|Field|String(?:::from)?|Buffer\.from)\((?:default=)?)?`;
const LITERAL = String.raw`(?=[a-z@]?["'\x60](?![~^>=]{0,2}\d+\.\d+\.\d+["']))`;

/** Each pattern ends where a secret would begin. */
const BEFORE_SECRET = [
  // The user and password of an address, with or without a scheme.
  /:\/\/(?=[^\s/@]{1,200}@|[^\s/:@]{0,100}:[^\s@]{1,200}@)/,
  /["'`](?=[^\s"'`:]{1,100}:[^\s"'`]{1,200}@(?:tcp|unix)\()/,
  /:thin:(?=[^\s@]{1,200}@)/,
  // A literal that is given to a sensitive name, also as a default or an argument.
  new RegExp(
    String.raw`${SENSITIVE}[\w.-]{0,40}["'\]]{0,2}(?:\s{0,20}:\s?\w{1,20})?\s{0,40}(?:[:=,(]|=>|:=|\)?\s?(?:\|\||\?\?|\bor\b))\s{0,40}${LITERAL}`,
    'i',
  ),
  new RegExp(String.raw`${SENSITIVE}\w{0,40}${TYPED_EQUALS}\s{0,40}${WRAPPER}${LITERAL}`, 'i'),
  new RegExp(String.raw`${SENSITIVE}\w{0,40}["'](?:,\s?default\s?[=:]|\)\s?\{)\s?${LITERAL}`, 'i'),
  new RegExp(String.raw`\$\{[\w.-]{0,40}${SENSITIVE}[\w.-]{0,40}:[-=]?(?=[^\s}?])`, 'i'),
  /\b[A-Z_]{1,40}_KEY\s?=\s?(?=b?["'`])/,
  // With only a space between them: a macro, a module attribute, SQL or prose.
  new RegExp(
    String.raw`(?:(?:#define\s{1,8}|@)\w{0,40}${SENSITIVE}\w{0,40}|\bpassword(?: is)?|\bidentified by)\s{1,40}(?=["'\x60]\w)`,
    'i',
  ),
  // A user and password that are known only by their place in a call or a command.
  /\b(?:getConnection|mysqli?_connect|mysqli|PDO|Sequelize)\([^,]{1,200},\s?(?=(?:[^,]{1,60},\s?)?["'])/,
  /\b(?:auth\s?=\s?|\w{0,8}BasicAuth\w{0,8})\((?=(?:[^,]{1,60},\s?)?["'])/,
  /\bmysql\w{0,8}\s.{0,200}?(?<=\s)-p(?=\S)|\bcurl\s.{0,200}?(?<=\s)(?:-u|--user)\s?(?=\S)/,
  new RegExp(
    String.raw`^[\s-]{0,80}(?:(?:export|ENV|ARG)\s+)?[\w.-]{0,80}${SENSITIVE}[\w.-]{0,40}(?:=|:\s+)(?=(?:\S*|[^(=|[]*)[^\s(),;{]\s*(?:#.*)?$)(?!(?:str|string|bytes|bool|boolean|int|number)\W*$)`,
    'i',
  ),
  new RegExp(
    String.raw`(?:(?:[;?&"']|--|-D|(?:-e|ENV|ARG|export)\s)\s?[\w.-]{0,40}${SENSITIVE}[\w-]{0,40}=|(?<!\w)<[\w.]{0,40}${SENSITIVE}\w{0,40}>|--(?:password|token)\s|ENV\s\w{0,40}${SENSITIVE}\w{0,40}\s)(?=\S)`,
    'i',
  ),
  /\b[A-Z_]{0,40}(?:SECRET|PASSWORD|TOKEN|_KEY|_PASS)[A-Z_]{0,40}=(?=\S)/,
  /\b(?:Bearer|Basic)\s(?=[\w+/=.-]{0,100}[\d"'`])(?=[\w+/=.-]{12})/,
  // A literal key in a call that signs or checks something.
  /\b(?:jwt|jsonwebtoken|JWT)(?:\.|::)(?:sign|verify|encode|decode)\((?:\{[^{}]{0,200}\}|[^,]{0,200}),\s{0,4}(?:key=)?(?=b?["'`])/,
  /\b(?:cookieParser|NewCookieStore|NewStore|SignedString|from_secret|HMAC\d{3}|hmacShaKeyFor|GetBytes|signWith)\((?:\[\]byte\(|[\w.]{1,40},\s?)?(?=b?["'`])|\bkeys\s?[:=]\s?\[(?=["'`])/,
  // The first line of a private key, whose body is on later lines, and any long run of letters and digits.
  /(?=-----BEGIN)/,
  /(?<![A-Za-z\d+])(?=[A-Za-z\d+]{24})(?=(?:[A-Za-z+]{0,24}\d){3})(?=\d{0,24}[A-Za-z])/,
];

const AWAITS_SECRET = new RegExp(String.raw`${SENSITIVE}[\w.-]{0,40}["']?\s?[:=(]\s?[|>\\([]?-?$`, 'i');

/** Whether a line's value, which looks like a secret, stands on the next one. */
export const leadsToSecret = (line: string, next = ''): boolean =>
  AWAITS_SECRET.test(line.trimEnd()) && /^\s*(["'`]|[^\s(,;]+$)/.test(next);

/** `event.key === 'Escape'` and `key="title"` are everywhere, so a plain word under that bare name is no secret. */
const BARE_KEY = /^key["'\]]{0,2}\s{0,40}[!=:,(]{1,3}\s{0,40}$/i;
const PLAIN_WORDS = /^(["'`])(?:(?!\1)\D){0,100}\d?\1/;
/** Too short for a secret and followed by no other literal, or made from a variable. */
const HARMLESS_LITERAL = /^(["'`])(?:(?!\1).){0,2}\1(?!\s?[,+]?\s?["'`])|^`\$\{/;
const EVERY_SECRET = BEFORE_SECRET.map((pattern) => new RegExp(pattern, `${pattern.flags}g`));

/** The offsets in a line at which something that looks like a secret begins, in order. */
export function secretStarts(line: string): number[] {
  const starts = new Set(findSecrets(line).map(({ start }) => start));
  for (const pattern of EVERY_SECRET) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
      const start = match.index + match[0].length;
      const rest = line.slice(start);
      const isBareKey =
        BARE_KEY.test(match[0]) && !/(api|secret|private)[.-]$/i.test(line.slice(0, match.index));
      if (!HARMLESS_LITERAL.test(rest) && !(isBareKey && PLAIN_WORDS.test(rest))) starts.add(start);
      if (match[0] === '') pattern.lastIndex += 1;
    }
  }
  return [...starts].sort((a, b) => a - b);
}

/** The start of a line, up to the first thing that looks like a secret. */
export const beforeSecret = (line: string): string => line.slice(0, secretStarts(line)[0]);
