import { sentences, shorten } from '../../text/phrases';
import { actionOf, type Action } from './action';
import { KOREAN_NOUNS } from './catalogue/korean';
import { anyOf, DETERMINERS, isPlural, leadingPhrase, singular, withoutStop } from './english';
import { backgroundLength, PREAMBLE } from './reading/background';
import { labelOf, outline } from './reading/outline';

/** The user's own nouns. Each is absent when it cannot be told for sure, and neutral wording takes its place. */
export interface Subject {
  /** The title of a brief, or the first sentence of an idea. */
  headline: string;
  /** What gets built: "payments", "the habit tracker". */
  feature: string | undefined;
  /** What it handles, in the singular: "habit". */
  thing: string | undefined;
  action: Action | undefined;
}

const TITLE_LABEL = /^(?:feature(?: specification)?|title|project|brief|spec|prd|rfc): */i;
const CREATING = new RegExp(
  `^${anyOf('add build create implement write develop introduce support set_up design offer provide ship make(?=_an?_)')} (?:support for )?`,
  'i',
);
/** "Orders need a due date" and "let customers leave a tip" ask for what "add" would. */
const ASKS_FOR =
  /^(?:\w+s (?:need|(?:should|must) have)|(?:let|allow) \w+ (?:to )?(?:add|leave|set|give|get|have|create)) (?=an? )/i;
const DETERMINER = new RegExp(`^(?:(?:${DETERMINERS}|new|own) )+`, 'i');
const EMPTY_NOUN =
  /^(?:way|ability|option|feature|something|thing|stuff|support|possibility|it|this|that|them|more)s?$/i;

const PRODUCTS =
  anyOf(`app application tool tracker manager planner organi[sz]er catalog(?:ue)? library list log api
  endpoints? service system form editor page screen dashboard search import(?:er)? export(?:er)? uploads? table cli bot game board
  timer calculator converter generator viewer player builder checker`);
const HANDLING =
  anyOf(`track manag stor sav shar list log record organi[sz] renam sort export import upload search find
  filter brows book reserv sync convert resiz delet archiv send rat review edit creat plan split catalogu summari[sz]
  classif(?:y|ie) tag pin bookmark favou?rit download print approv assign lend validat pars compar merg clean_up translat`);
const HANDLED = new RegExp(`\\b${HANDLING}(?:e|es|s|p?ing|ging|ting)? (.+)`, 'i');
const MODIFIER = new RegExp(
  `(?<= |^)([a-z-]+)(?: (?:sharing|tracking|management|booking|planning|sync|backup))? (?:${PRODUCTS}|\\w{3,}er)$`,
);

/** Words that describe a product without naming what it handles: the "web" of "web app". */
const DESCRIPTIVE = new RegExp(
  `^${anyOf(`a an the my our new small tiny simple basic little quick fast smart better modern web mobile desktop online
    offline native rest http json csv pdf excel xml html markdown graphql public private internal admin bulk batch full-text fuzzy text
    command-line line terminal python node rust go react chat data weather fitness health finance music news analytics time audit
    settings? details? landing home login signup contact about feedback help checkout onboarding global site drag-and-drop
    background search budget inventory filter check`)}$|(?<!book|meet|list|record|rat)ing$|(?:[^e]ed|ly|ive|[a-z]{3}able|ful|less|ous|[a-z]{4}ic|(?:on|ic|ci)al)$`,
);
const NO_THING = new RegExp(
  `^${anyOf('thing time way lot result change update delete second minute hour day week month year window setting detail')}$`,
);
/** Products whose name does not hold what they keep. */
const KEPT: [product: RegExp, thing: string][] = [
  [/\bnote.taking\b/i, 'note'],
  [/\b(?:finance|budget(?:ing)?) (?:app|tool|tracker|manager|planner)\b/i, 'transaction'],
  [/\binventory (?:app|system|track|manage)/i, 'stock item'],
  [/\bkanban\b/i, 'card'],
  [/\ban? (?:\w+ )?crm\b/i, 'contact'],
];
/** After "for", these say who it is for. */
const PEOPLE =
  /^(?:admin|team|person|kid|child|friend|employee|family|(?!order|reminder|folder|offer|answer|number|paper|chapter|container|server|event|document|comment|payment)\w+(?:er|or|ist|yst|ent|ant|mate))$/;

export function subjectOf(idea: string): Subject {
  const headline = headlineOf(idea);
  const plain = headline.replace(PREAMBLE, '').replace(/\bdrag and drop\b/i, 'drag-and-drop');
  const action = actionOf(plain);
  // "We need X" names X as "add X" does.
  const isNeeded = !action && /\b(?:need|want|like) $/i.test(headline.slice(0, -plain.length));
  const feature = featureOf(isNeeded ? `add ${plain}` : plain, action)?.replace(
    /\b(?:cli|api|ui)\b/g,
    (letters) => letters.toUpperCase(),
  );
  const korean = KOREAN_NOUNS.find(([noun]) => plain.includes(noun))?.[1];
  return { headline, feature, thing: action?.thing ?? thingOf(plain, feature) ?? korean, action };
}

function headlineOf(idea: string): string {
  const lines = outline(idea.slice(0, 4000)).filter((line) => !line.code);
  const first =
    lines.find((line) => (labelOf(line.text)?.section ?? line.section ?? 'goal') === 'goal') ?? lines[0];
  const text = (labelOf(first?.text ?? '')?.rest ?? first?.text ?? idea)
    .slice(0, 1000)
    .replace(TITLE_LABEL, '');
  const all = sentences(text.replace(/\s+/g, ' '));
  return withoutStop(shorten(all[backgroundLength(all)] ?? '', 240));
}

function featureOf(text: string, action: Action | undefined): string | undefined {
  const plain = text.replace(ASKS_FOR, 'add ');
  const named = plain.replace(CREATING, '');
  const phrase = /^an? \w+ to \w+ \w+[eo]r\b/i.exec(named)?.[0] ?? leadingPhrase(named);
  const name = phrase.replace(DETERMINER, '');
  const isProduct = new RegExp(`^(?!${HANDLING}e? )(?!.* (?:the|an?|our|my) ).+ ${PRODUCTS}$`, 'i').test(
    name,
  );
  // "Discount codes" is a name, with no verb to say so.
  const isBare =
    !action &&
    /^(?:[\w-]+ )?\w+(?: (?:for|in|on) .*)?$/.test(plain) &&
    isPlural(phrase.split(' ').at(-1)?.toLowerCase() ?? '');
  if (isBare && !CREATING.test(plain)) return phrase.toLowerCase();
  const [, product] = /^(script|website|site|tool|app|bot) (?:to|that|which|where|for) /i.exec(plain) ?? [];
  if (product) return `the ${product.toLowerCase()}`;
  const isNamed = CREATING.test(plain) || /^an? /i.test(plain);
  if (
    !(isNamed || isProduct) ||
    !/^[\w+#/'-]+(?: [\w+#/'-]+){0,4}$/.test(name) ||
    /^(?:\w+ )?(?:way|ability|option)$/.test(name) ||
    EMPTY_NOUN.test(name)
  )
    return undefined;
  if (name !== phrase) return `the ${name}`;
  return isNamed ? name : `the ${name.replace(/\b[A-Z](?=[a-z]+\b)/g, (letter) => letter.toLowerCase())}`;
}

function thingOf(plain: string, feature = ''): string | undefined {
  const text = plain.replace(CREATING, '');
  const isThing = (noun = '') => /^(?:[A-Z]{2,} )?[a-z][a-z -]{2,}$/.test(noun) && !NO_THING.test(noun);
  const belonging = headOf(
    / (?:for(?! an? )|(?<!(?:number|amount|kind|type|out) )of|to(?= \w+s$)|across|over) (.+)/i.exec(
      text,
    )?.[1],
  );
  const modifier = MODIFIER.exec(feature || leadingPhrase(text).toLowerCase())?.[1];
  const itself = new RegExp(`${PRODUCTS}$`).test(feature) ? undefined : headOf(feature.replace(/^the /, ''));
  const owned = PEOPLE.test(belonging ?? '') ? undefined : belonging;
  return [
    KEPT.find(([product]) => product.test(text))?.[1],
    modifier && !DESCRIPTIVE.test(modifier) ? singular(modifier) : undefined,
    itself && compound(feature, itself),
    headOf(HANDLED.exec(text)?.[1]),
    owned,
  ].find(isThing);
}

/** "Discount code" says more than "code". */
function compound(feature: string, head: string): string {
  const before = feature.replace(/^the /, '').split(' ').slice(-2, -1)[0] ?? '';
  return /^(?:[a-z]+|[A-Z]{2,})$/.test(before) &&
    !DESCRIPTIVE.test(before) &&
    singular(feature).endsWith(head)
    ? `${before} ${head}`
    : head;
}

/** The head of a leading noun phrase, if its form shows that it can be counted. */
function headOf(text = ''): string | undefined {
  const phrase = leadingPhrase(text);
  const parts = phrase.replace(DETERMINER, '').split(' ');
  const head = parts.findLast(isPlural) ?? (/^an? /i.test(phrase) ? parts.at(-1) : undefined);
  return head !== undefined && parts.length <= 3 ? singular(head) : undefined;
}
