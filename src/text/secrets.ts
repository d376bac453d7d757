import { isPlaceholderWording } from '../language/placeholders';

/** Where a secret stands in a text. In an address it is the password or token alone. */
export interface Secret {
  start: number;
  end: number;
  /** In plain words, such as "Stripe key". */
  kind: string;
}

/** A key begins a word. Nothing of its own alphabet may precede it, which also keeps the search linear. */
const key = (shape: RegExp) => new RegExp(String.raw`(?<![\w-])(?<secret>${shape.source})`, 'dg');

/** Where two formats match the same place, the earlier one names it. */
const FORMATS: [kind: string, pattern: RegExp][] = [
  [
    'private key',
    // A pasted key may have lost its last line, and one from a JSON file has `\n` for its line breaks.
    /(?<secret>-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\[nr]){1,80}(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{1,100}){0,4}(?:(?:\s|\\[nr]){0,80}[A-Za-z\d+/=]{16,})+(?:(?:[\s\w+/=]|\\[nr]){0,120}-----END [A-Z\d ]{0,30}KEY(?: BLOCK)?-----)?)/dg,
  ],
  ['Stripe key', key(/[sr]k_(?:live|test)_[A-Za-z\d]{16,}/)],
  ['webhook signing secret', key(/whsec_[A-Za-z\d+/]{20,}={0,2}/)],
  ['Anthropic key', key(/sk-ant-[\w-]{20,}/)],
  ['OpenRouter key', key(/sk-or-v1-\w{20,}/)],
  ['OpenAI key', key(/sk-(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z\d]{32,})/)],
  ['GitHub token', key(/gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}/)],
  ['GitLab token', key(/glpat-[\w-]{20,}/)],
  ['Slack token', key(/(?:xox[abeprs]|xapp)-\d[A-Za-z\d-]{10,}/)],
  ['AWS access key', key(/A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/)],
  ['Google API key', key(/AIza[\w-]{30,}/)],
  ['Google client secret', key(/GOCSPX-[\w-]{20,}/)],
  ['npm token', key(/npm_[A-Za-z\d]{30,}/)],
  ['PyPI token', key(/pypi-AgE[\w-]{40,}/)],
  ['Hugging Face token', key(/hf_[A-Za-z\d]{30,}/)],
  ['SendGrid key', key(/SG\.[\w-]{16,32}\.[\w-]{30,}/)],
  ['Shopify token', key(/shp(?:at|ca|pa|ss)_[a-fA-F\d]{32}/)],
  ['DigitalOcean token', key(/do[opr]_v1_[a-f\d]{64}/)],
  ['Telegram bot token', /(?<!\d)(?<secret>\d{8,10}:AA[\w-]{33})/dg],
  ['JSON Web Token', key(/eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/)],
  [
    'AWS secret key',
    /(?:aws[ _-]?secret(?:[ _-]?(?:access[ _-]?)?key)?|secret[ _-]?access[ _-]?key)["']?[\s:="']{1,8}(?<secret>[A-Za-z\d+/]{40})(?![\w+/])/dgi,
  ],
  ['Azure key', /\b(?:AccountKey|SharedAccessKey)=(?<secret>[A-Za-z\d+/]{40,}={0,2})/dg],
  ['Slack webhook', /hooks\.slack\.com\/services\/T\w{1,20}\/B\w{1,20}\/(?<secret>\w{20,})/dg],
  ['Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{1,24}\/(?<secret>[\w-]{40,})/dg],
  [
    'password in a connection string',
    // People leave an @ in a password unescaped, so the last one ends it.
    /:\/\/(?<user>[^\s/:@"'<>[\]]{0,100}):(?!\d{1,5}[?#])(?<secret>[^\s/"`]{1,200})@(?=[\w[<${/])/dg,
  ],
  [
    'password in a connection string',
    /(?<![\w.:-])(?<user>[\w.-]{1,100}):(?<secret>[^\s"'`]{1,200})@(?:tcp|unix)\(/dg,
  ],
  ['password in a connection string', /:thin:(?<user>\w{1,100})\/(?<secret>[^\s@]{1,200})@/dg],
  [
    'password in a connection string',
    /(?:=[^\s;=]{1,200}; ?|[?&]|\b(?:user|dbname|host)=\S{1,100} )(?:password|pwd)=(?<secret>[^\s;&"'`]{0,200}[^\s;&"'`.,)])/dgi,
  ],
  ['token in an address', /:\/\/(?<secret>(?=[\w-]{0,200}\d)[\w-]{20,200})@/dg],
  [
    'token in an address',
    /[?&](?:(?:access|api|auth|private|refresh|client)[_-]?)?(?:token|key|secret|sig|signature)=(?<secret>(?=[\w%+/.~-]{0,200}\d)[\w%+/.~-]{15,2000}[\w=])/dgi,
  ],
  ['bearer token', /\bBearer (?<secret>(?=[\w+/.~-]{0,200}\d)[\w+/.~-]{19,2000}[\w=])/dg],
];

/** `<key>`, `[hidden]`, `${PASSWORD}`, `$DB_PASS`, `%s`, `DB_PASSWORD`, `****` and `abc...`. */
const PLACEHOLDER_SIGNS =
  /^(?:[<[{]|\$[{(]|#\{|%\(?[a-z_]+\)?s?$|%\w+%$|\$[A-Z_]+$|\$[a-z_]+$|[A-Z]+(?:_[A-Z]+)+$|[xX]+$)|[xX]{6}|\*{3}|0{12}|\.{3}|…|•/;

/** Keys and passwords in the formats that are well known, in the order of the text. No two overlap. */
export function findSecrets(text: string): Secret[] {
  const found = FORMATS.flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const [start, end] = match.indices?.groups?.['secret'] ?? [0, 0];
      const value = text.slice(start, end);
      // `postgres:postgres` and `guest:guest` are what a server is installed with.
      return value === match.groups?.['user'] || isPlaceholder(value) ? [] : [{ start, end, kind }];
    }),
  );
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const previous = secrets.at(-1);
    if (previous && secret.start < previous.end) previous.end = Math.max(previous.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

function isPlaceholder(value: string): boolean {
  // The body of a private key is long enough to hold any run of letters.
  const head = value.slice(0, 120);
  return PLACEHOLDER_SIGNS.test(head) || isPlaceholderWording(head);
}
