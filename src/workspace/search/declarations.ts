import type { Source } from '../files/Listing';
import { forEachPaced, type Pause } from '../pace';
import type { Place } from '../survey';

export interface Declaration {
  kind: Place['kind'];
  name: string;
  /** Counted from 0. */
  index: number;
}

const VERB = '(?<verb>get|post|put|patch|delete)';
const NAME = String.raw`(?<name>[\p{L}_$][\p{L}\d_$]*)`;
const MODIFIERS = String.raw`^\s*(?:(?:export|default|declare|public|private|protected|internal|static|final|abstract|sealed|open|partial|data|case|readonly|override|virtual|suspend|async|typedef|pub(?:\(\w+\))?|@\w+)\s+)*`;

const pattern = (source: string, flags = 'u') => new RegExp(source, flags);

/** A kind, a pattern with a `name` (and for a route a `verb`), and the paths that it is limited to. The first match wins. */
const SHAPES: [Place['kind'], RegExp, RegExp?][] = [
  [
    'route',
    pattern(
      String.raw`(?<!\b(?:axios|http|client|api|requests?|cy|agent|fetch|\$)|\))(?:\.|::|#\[)(?:Map)?${VERB}\(\s*["'\x60](?<name>/[^"'\x60]*)["'\x60]`,
      'i',
    ),
  ],
  [
    'route',
    pattern(String.raw`(?:\bapi\.|Route::|^\s*\.)${VERB}\(\s*["'](?<name>[^"']*)["']`, 'i'),
    /(rout|api|server|controller).*(?<!\.py)$/i,
  ],
  ['route', pattern(String.raw`^\s*@\w+\.${VERB}\(\s*["'](?<name>[^"']*)["']`), /\.py$/],
  [
    'route',
    /\.route\(\s*["'](?<name>\/[^"']*)["'](?:,\s*(?:methods=[[(]["'])?(?<verb>get|post|put|patch|delete)\b)?/i,
  ],
  [
    'route',
    /(?:\.Handle(?:Func)?|#\[Route|@RequestMapping|@Path)\(\s*(?:\w+\s?[:=]\s?)?["'](?:(?<verb>[A-Z]+) )?(?<name>\/[^"']*)["']/,
  ],
  [
    'route',
    pattern(
      String.raw`^\s*(?:@|\[Http)${VERB}(?:Mapping)?(?:\(\s*(?:\w+\s?=\s?)?\{?\s?(?:["'](?<name>[^"']*)["'])?|\]|$)`,
      'i',
    ),
  ],
  [
    'route',
    pattern(String.raw`^\s*(?:${VERB}|live|resources?)[ (]+[:"'](?<name>[\w/:{}*.-]+)`),
    /rout\w*\.(rb|ex|kt)$|routes\/|^app\.rb$/i,
  ],
  ['route', /^\s*(?:re_)?path\(\s*r?["']\^?(?<name>[^"'$]*)/, /urls\.py$/],
  ['route', /^export (?:async function|function|const) (?<verb>GET|POST|PUT|PATCH|DELETE)\b/],

  ['table', /\bcreate table (?:if not exists )?(?:["`[]?\w+["`\]]?\.)?["`[]?(?<name>\w+)/i],
  [
    'table',
    /\b(?:create_table|create table|createTable|Schema::create|(?:pg|mysql|sqlite)Table)[ (]+[:"'](?<name>\w+)/,
  ],
  ['table', /\bconst (?<name>\w+) = (?:pg|mysql|sqlite)Table\($/],
  ['model', /^model (?<name>\w+) \{/],
  ['model', /^\s*schema "(?<name>\w+)" do/],
  [
    'model',
    /\b(?:const|let|var) (?<name>\w+?)(?:Schema)? = (?:new )?(?:(?:mongoose\.)?Schema\b|\w+\.define\()/,
  ],
  ['type', /\b(?:const|let|var) (?<name>\w+) = (?:z|v|Joi|yup)\.object\(/],
  [
    'type',
    pattern(
      String.raw`${MODIFIERS}(?:enum class|record class|record struct|class|interface|struct|record|enum|protocol|trait|message|type)\s+${NAME}(?=\s*(?:$|:(?!:)|[{(<=[]|(?:extends|implements|with|struct|interface|final)\b))`,
    ),
  ],

  ['test', /^\s*(?:it|test|describe|scenario|testWidgets|TEST_CASE)[ (]+["'`](?<name>[^"'`]{3,100})/],
  [
    'function',
    pattern(String.raw`${MODIFIERS}(?:function\*?|def|fn|fun|func)\s+(?:\([^()]*\)\s*|self\.)?${NAME}`),
  ],
  [
    'function',
    pattern(
      String.raw`^(?:export )?(?:const |(?:module\.)?exports\.)${NAME}(?::[^=]{1,80})? = (?:async\b|function\b|\(|\w+ =>|\w+\(\s*async\b)`,
    ),
  ],
  [
    'function',
    pattern(
      String.raw`^\s*(?:(?:public|protected|internal|async|static)\s+)+(?:[\w<>[\],.?]+\s+){0,2}${NAME}\(`,
    ),
  ],
];

/** Here `api.get('/orders')` calls a route, and does not declare one. */
const CLIENT_PATH = /\.([jt]sx|vue|svelte)$|(^|\/)(client|frontend|retrofit|static|assets|public)\//;
const MODEL_PATH = /(^|\/)(models?|entit(y|ies)|domain)(\/|\.\w+$)|[._](model|entity)\.\w+$/i;
const COMPONENT = /\.([jt]sx|vue|svelte)$/;
const MODEL_SIGN =
  /@(Entity|Table|Document|Model|Schema)\b|ORM\\Entity|\b(models\.Model|db\.Model|SQLModel|ApplicationRecord|ActiveRecord::Base|BaseEntity)\b|\(Base\)|extends (Model|Authenticatable)\b|derive\(.*(Queryable|FromRow|DeriveEntityModel)/;
const ROUTE_PREFIX =
  /(?:@(?:Controller|RequestMapping)\(|\[Route\(|\b(?:APIRouter|Blueprint)\(.*prefix=)\s*["']([^"']*)["']/;

/** In Next.js and SvelteKit, a route's address is its folder. */
const addressOf = (path: string) =>
  /(?:^|\/)(?:app|routes)(\/.*)\/(?:route|\+server)\.\w+$/.exec(path)?.[1]?.replace(/\/\([^/]*\)/g, '') ?? '';

/** What a file declares. `lines` are its lines without comments. */
export async function declarationsIn(
  { path, role }: Source,
  lines: readonly string[],
  pause: Pause,
): Promise<Declaration[]> {
  const belongs = (kind: Place['kind']) =>
    role === 'test' ? kind === 'test' || kind === 'function' : kind !== 'route' || !CLIENT_PATH.test(path);
  const shapes = SHAPES.filter(([kind, , only]) => belongs(kind) && (only?.test(path) ?? true));
  const found: Declaration[] = [];
  let prefix: string | undefined;
  await forEachPaced(lines, pause, (line, index) => {
    if (line.length < 6) return;
    const base =
      prefix === undefined && !/^\s/.test(line.replace(/^\s+\[/, '['))
        ? ROUTE_PREFIX.exec(line)?.[1]
        : undefined;
    if (base !== undefined) {
      prefix = base;
      return;
    }
    for (const [kind, shape] of shapes) {
      const groups = shape.exec(line)?.groups;
      if (!groups) continue;
      const { name = '', verb = '' } = groups;
      if (kind === 'route') {
        const address = `/${prefix ?? ''}/${name || addressOf(path)}`
          .replace(/\/+/g, '/')
          .replace(/(?<=.)\/$/, '');
        found.push({ kind, name: `${verb.toUpperCase()} ${address}`.trim(), index });
      } else if (kind === 'type') {
        const isModel =
          MODEL_SIGN.test(
            lines
              .slice(Math.max(0, index - 3), index + 1)
              .join('\n')
              .replace(/[^]*\n\n/, ''),
          ) ||
          (MODEL_PATH.test(path) &&
            !COMPONENT.test(path) &&
            !/\b(enum|protocol|trait)\b|(Form|Error|Exception|Manager|Repository|Service|Mixin|Meta|Config|Factory)$/.test(
              `${line} ${name}`,
            ));
        found.push({ kind: isModel ? 'model' : 'type', name, index });
      } else if (
        role !== 'test' ||
        kind === 'test' ||
        /^test/i.test(name) ||
        /test|fact|theory/i.test(lines[index - 1] ?? '')
      ) {
        const isConstructor =
          kind === 'function' &&
          found.findLast((outer) => outer.kind === 'type' || outer.kind === 'model')?.name === name;
        if (!isConstructor) found.push({ kind: role === 'test' ? 'test' : kind, name, index });
      }
      return;
    }
  });
  return found;
}
