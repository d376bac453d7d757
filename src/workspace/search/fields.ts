import { beforeSecret } from '../files/secrets';
import type { Place } from '../survey';

type Field = NonNullable<Place['fields']>[number];

const SCRIPT = 'javascript typescript vue svelte';

/** Languages, and a pattern with the groups `name` and `type`. The first that matches a member wins. */
const MEMBERS: [string, RegExp][] = [
  [
    'sql',
    /^(?!(?:primary|foreign|unique|constraint|check|key|index|exclude|like)\b)["`[]?(?<name>\w+)["`\]]?\s+"?(?<type>\w+(?:\([\d, ]+\))?)/i,
  ],
  ['prisma', /^(?<name>\w+)\s+(?<type>\w+(?:\[\]|\?)?)/],
  ['go', /^(?<name>\w+)\s+(?<type>[\w.*[\]]+)/],
  ['ruby', /^t\.(?!index|check_|foreign_key)(?<type>\w+)[ (]+[:"'](?<name>\w+)/],
  ['ruby elixir', /^(?<type>belongs_to|has_many|has_one|many_to_many)[ (]+:(?<name>\w+)/],
  ['ruby elixir', /^(?:field|add|attribute)[ (]+:(?<name>\w+),\s*(?:type: )?:?(?<type>[\w.]+)/],
  [
    `php ${SCRIPT}`,
    /^\$?(?:table|t)(?:->|\.)(?!index|unique|primary|foreign\()(?<type>\w+)\(["'](?<name>\w+)/,
  ],
  ['php', /^(?:public|protected|private)\s+(?:readonly\s+)?(?<type>\??[\w\\|]+)\s+\$(?<name>\w+)/],
  ['python', /^(?:\w+\.)?Column\(["'](?<name>\w+)["'],\s*(?:\w+\.)*(?<type>\w+)/],
  [
    'python',
    /^(?<name>[a-z]\w*)\s*=\s*(?:(?:\w+\.)?(?:Column|mapped_column)\(\s*(?:["']\w+["'],\s*)?)?(?:\w+\.)*(?<type>[A-Z]\w*|relationship)(?:[(,)]|$)/,
  ],
  [
    SCRIPT,
    /^(?<name>\w+):\s*(?:\{\s*type:\s*)?(?:(?:mongoose\.)?Schema\.Types|DataTypes|Sequelize|z|t|v|Joi|yup)\.(?:coerce\.)?(?<type>\w+)/,
  ],
  [SCRIPT, /^(?<name>\w+):\s*(?:\{\s*type:\s*(?=\w)|(?=\w+\())(?<type>\w+)/],
  [
    `${SCRIPT} python rust kotlin scala swift graphql`,
    /^(?:(?:public|private|protected|internal|readonly|declare|override|lateinit|pub(?:\(\w+\))?|va[lr]|let)\s+)*(?<name>[a-zA-Z]\w*)[?!]?\s*:\s*(?<type>[\w[(&'"][^=;{]*)/,
  ],
  [
    'java csharp dart c cpp h proto',
    /^(?:(?:public|private|protected|internal|final|late|required|readonly|virtual|optional|repeated)\s+)*(?!return|static|const|using|class|enum|struct|throw)(?<type>[\w.:]+(?:<[\w\s,.<>?:]+>)?[?*]?(?:\[\])?)\s+\*?(?<name>\w+)\s*(?:$|[;,{]|=(?!>))/,
  ],
];
const ANNOTATIONS =
  /^(?:(?:@[\w.:]+(?:\((?:[^()]|\([^()]*\))*\))?|#?\[[A-Z][^\]]*\](?!\s*\[?[a-z]+\]?[ (]))\s+)+/;

const CLASS_FIELD = /^\s*([a-z]\w*)(?:;| = (?!.*=>))/;
const ASSIGNED_FIELD = /^\s*(?:this|self)\.([a-zA-Z]\w*) =[^=]/;

const MOST_FIELDS = 30;
const MOST_LINES = 200;

const indentOf = (line: string) => line.length - line.trimStart().length;

/** Splits a list at the commas and semicolons that are inside no bracket, up to the bracket that closes it. */
function itemsOf(list: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of list.replaceAll('=>', '= ').replaceAll('->', '.')) {
    if ('([{<'.includes(character)) depth += 1;
    if (')]}>'.includes(character) && --depth < 0) break;
    if (depth === 0 && ',;'.includes(character)) items.push('');
    else items.push(`${items.pop() ?? ''}${character}`);
  }
  return items;
}

/** The lines one level inside the declaration at `index`. A member that opens a block is joined with its next line. */
function bodyOf(lines: readonly string[], index: number, language: string): string[] {
  const outer = indentOf(lines[index] ?? '');
  const members: string[] = [];
  let inner: number | undefined;
  for (let at = index + 1; at < Math.min(lines.length, index + MOST_LINES); at++) {
    const line = lines[at] ?? '';
    if (/^\s*([{(]|public:|private:|\) ?\{)?$/.test(line)) continue;
    // SQL is often written without indentation.
    if (language === 'sql' ? /^\s*\)/.test(line) : indentOf(line) <= outer) break;
    inner ??= indentOf(line);
    if (indentOf(line) === inner)
      members.push(/(: \{|Column\()$/.test(line) ? `${line}${lines[at + 1]?.trim() ?? ''}` : line);
  }
  return members;
}

function assignedIn(lines: readonly string[], index: number): string[] {
  const rest = lines.slice(index + 1, index + MOST_LINES);
  const inner = indentOf(rest.find((line) => line !== '') ?? '');
  const end = rest.findIndex((line) => line !== '' && indentOf(line) <= indentOf(lines[index] ?? ''));
  return rest
    .slice(0, end < 0 ? undefined : end)
    .flatMap((line) => (indentOf(line) === inner ? CLASS_FIELD : ASSIGNED_FIELD).exec(line)?.[1] ?? []);
}

/** The members of the model, table or type that is declared at `index`. */
export function fieldsAt(lines: readonly string[], index: number, language: string): Field[] {
  const header = lines[index] ?? '';
  const opening =
    header.includes('{') && !/\b(record|class) \w+\(/.test(header)
      ? header.indexOf('{')
      : header.indexOf('(');
  const inline =
    opening < 0 || (language === 'python' && header.endsWith(':')) ? [] : itemsOf(header.slice(opening + 1));
  // SQL also turns up in other languages' strings.
  const dialect = /create table (?!\()/i.test(header) ? 'sql' : language;
  const isClosed = /[;}]\)?;?$/.test(header);
  const patterns = MEMBERS.filter(([languages]) => languages.split(' ').includes(dialect));

  const fields = new Map<string, string>();
  const body = isClosed ? [] : bodyOf(lines, index, dialect);
  for (const member of [...inline, ...body]) {
    const text = member.trim().replace(ANNOTATIONS, '');
    const { name, type } = patterns.map(([, pattern]) => pattern.exec(text)?.groups).find(Boolean) ?? {};
    if (!name || !type || fields.has(name)) continue;
    // What looks like a literal type may be a value.
    if (/["']|\d{3}/.test(type) && beforeSecret(text) !== text && !/^\w+\(\d+\)$/.test(type)) continue;
    fields.set(name, (itemsOf(type)[0] ?? type).trim());
  }
  // Plain JavaScript and Python declare no fields: a constructor assigns them, and nothing spells their types.
  if (fields.size === 0 && body.length > 0) for (const name of assignedIn(lines, index)) fields.set(name, '');
  return Array.from(fields, ([name, type]) => ({ name, type })).slice(0, MOST_FIELDS);
}
