import { sentences, shorten } from '../../text/phrases';
import { anyOf, isPlural, singular, withoutStop } from './english';
import { labelOf, outline } from './reading/outline';

/** The user's own nouns. Each is absent when it cannot be told for sure, and neutral wording takes its place. */
export interface Subject {
  /** The title of a brief, or the first sentence of an idea. */
  headline: string;
  /** What gets built: "payments", "the habit tracker". */
  feature: string | undefined;
  /** What it handles, in the singular: "habit". */
  thing: string | undefined;
}

const PREAMBLE =
  /^(?:please |(?:i|we)(?: really)?(?: want| need| would like|'d like| should| must| have)(?: to)? |let'?s |(?:can|could) (?:you|we) |help me (?:to )?)+/i;
const TITLE_LABEL = /^(?:feature(?: specification)?|title|project|brief|spec|prd|rfc): */i;
const CREATING = new RegExp(
  `^${anyOf('add build create implement write develop introduce support set_up design offer provide ship make(?=_an?_)')} (?:support for )?`,
  'i',
);
const BOUNDARY = new RegExp(
  `[,.;:!?(]| - | ${anyOf(`that which who to for with without so in into on onto from using where when whenever by as via of
    at and or but if like between across per after before from every each based about over under while than I we is are
    can should must will`)}(?= |$)`,
  'i',
);
const DETERMINER = new RegExp(
  `^(?:${anyOf('a an the my our their your his her its all each every some any new own')} )+`,
  'i',
);
const EMPTY_NOUN =
  /^(?:way|ability|option|feature|something|thing|stuff|support|possibility|it|this|that|them|more)s?$/i;

const PRODUCTS =
  anyOf(`app application tool tracker manager planner organi[sz]er catalog(?:ue)? library list log api
  endpoints? service system form editor page screen dashboard search import(?:er)? export(?:er)? uploads? table cli bot game`);
const HANDLING =
  anyOf(`track manag stor sav shar list log record organi[sz] renam sort export import upload search find
  filter brows book reserv sync convert resiz delet archiv send rat review edit creat plan split catalogu summari[sz]
  classif(?:y|ie) tag pin bookmark favou?rit download print approv assign lend validat pars compar merg clean_up translat`);
const HANDLED = new RegExp(`\\b${HANDLING}(?:e|es|s|p?ing|ging|ting)? (.+)`, 'i');
const MODIFIER = new RegExp(
  `(?<= |^)([a-z-]+)(?: (?:sharing|tracking|management|booking|planning))? (?:${PRODUCTS}|\\w{3,}er)$`,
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
/** After "for", these say who it is for. */
const PEOPLE =
  /^(?:admin|team|person|kid|child|friend|employee|family|(?!order|reminder|folder|offer|answer|number|paper|chapter|container|server|event|document|comment|payment)\w+(?:er|or|ist|yst|ent|ant|mate))$/;

export function subjectOf(idea: string): Subject {
  const headline = headlineOf(idea);
  const plain = headline.replace(PREAMBLE, '');
  const feature = featureOf(plain);
  return { headline, feature, thing: thingOf(plain, feature) };
}

function headlineOf(idea: string): string {
  const lines = outline(idea.slice(0, 4000)).filter((line) => !line.code);
  const first =
    lines.find((line) => (labelOf(line.text)?.section ?? line.section ?? 'goal') === 'goal') ?? lines[0];
  const text = (labelOf(first?.text ?? '')?.rest ?? first?.text ?? idea)
    .slice(0, 1000)
    .replace(TITLE_LABEL, '');
  return withoutStop(shorten(sentences(text.replace(/\s+/g, ' '))[0] ?? '', 240));
}

/** The words up to the first preposition or clause. */
function leadingPhrase(text: string): string {
  return ` ${text}`.slice(0, BOUNDARY.exec(` ${text}`)?.index).trim();
}

function featureOf(plain: string): string | undefined {
  const named = plain.replace(CREATING, '');
  const phrase = /^an? \w+ to \w+ \w+[eo]r\b/i.exec(named)?.[0] ?? leadingPhrase(named);
  const name = phrase.replace(DETERMINER, '');
  const isProduct = new RegExp(`^(?!${HANDLING}e? )(?!.* (?:the|an?|our|my) ).+ ${PRODUCTS}$`, 'i').test(
    name,
  );
  const isNamed = CREATING.test(plain) || /^an? /i.test(plain);
  if (!(isNamed || isProduct) || !/^[\w+#/'-]+(?: [\w+#/'-]+){0,4}$/.test(name) || EMPTY_NOUN.test(name))
    return undefined;
  if (name !== phrase) return `the ${name}`;
  return isNamed ? name : `the ${name.replace(/\b[A-Z](?=[a-z]+\b)/g, (letter) => letter.toLowerCase())}`;
}

function thingOf(plain: string, feature = ''): string | undefined {
  const text = plain.replace(CREATING, '');
  const isThing = (noun = '') => /^[a-z][a-z-]{2,}$/.test(noun) && !NO_THING.test(noun);
  const belonging = headOf(/ (?:for|of|to(?= \w+s$)|across|over) (.+)/i.exec(text)?.[1]);
  const modifier = MODIFIER.exec(feature || leadingPhrase(text).toLowerCase())?.[1];
  const itself = new RegExp(`${PRODUCTS}$`).test(feature) ? undefined : headOf(feature.replace(/^the /, ''));
  const owned = PEOPLE.test(belonging ?? '') ? undefined : belonging;
  return [
    modifier && !DESCRIPTIVE.test(modifier) ? singular(modifier) : undefined,
    itself,
    headOf(HANDLED.exec(text)?.[1]),
    owned,
  ].find(isThing);
}

/** The head of a leading noun phrase, if its form shows that it can be counted. */
function headOf(text = ''): string | undefined {
  const phrase = leadingPhrase(text);
  const parts = phrase.replace(DETERMINER, '').split(' ');
  const head = parts.findLast(isPlural) ?? (/^an? /i.test(phrase) ? parts.at(-1) : undefined);
  return head !== undefined && parts.length <= 3 ? singular(head) : undefined;
}
