import { KOREAN_NOUNS, KOREAN_VERBS } from './catalogue/korean';
import { QUALITY } from './catalogue/qualities';
import { ACTION_NOUNS, CHANGES, LEAVES_ALONE, VERBS, type Family } from './catalogue/verbs';
import { anyOf, DETERMINERS, gerund, leadingPhrase, participle, singular } from './english';

/** What an idea wants done, as in "let users snooze a bookmark until a date". */
export interface Action {
  verb: string;
  family: Family;
  /** In the singular: "bookmark". */
  thing: string;
  /** The verb and the thing, as the idea spells them. */
  wording: { verb: string; object: string };
  /** "users" */
  actor: string | undefined;
  /** "until a date" */
  qualifier: string;
}

const WORDS = "[\\w'-]+(?: [\\w'-]+){0,2}?";
const DEED = '(?:bulk |auto-?|automatically |also |just |quickly |easily )?(?<verb>[a-z]+) (?<rest>.+)';

/** Forms in which the word at `verb` can only be a verb. */
const SURE = [
  `^(?:let|allow|enable)s? (?<actor>${WORDS}) to ${DEED}`,
  `\\blets? (?<actor>(?:${DETERMINERS} )?(?:[\\w-]+ )??(?:\\w+s|me|people|staff|someone|anyone|\\w+(?:er|or|min))) ${DEED}`,
  `^as (?<actor>an? ${WORDS}),? i (?:want|need|would like) to (?:be able to )?${DEED}`,
  `^(?<actor>${WORDS}) (?:(?:should|must|needs? to|wants? to) be able to|can|needs? to|wants? to) ${DEED}`,
  `\\b(?:be able|way|ability|option|possible|button|command|endpoint|tool|script|cli|app|bot|program|job|service)(?: for (?<actor>${WORDS}))? to ${DEED}`,
].map((form) => new RegExp(form, 'i'));
/** An order to whoever builds it, which may be for a change made once: "change the logo". */
const ORDER = new RegExp(
  `^(?!(?:\\w+ing|\\w+[^s]s|when|if|after|on|in|for|as|all) )(?<verb>[a-z]+) (?<rest>${DETERMINERS} .+)`,
  'i',
);
/** "bookmarks should remember the reading position" */
const DUTY = new RegExp(`^${WORDS} (?:should|must) ${DEED}`, 'i');
/** "a tool that renames photos" */
const RELATIVE = /^(?:[\w'-]+ ){1,6}?(?:that|which) (?:automatically )?(?<verb>[a-z]+s) (?<rest>.+)/i;
/** Forms that count only with a listed verb. */
const LIKELY = [
  `\\b(?<verb>[a-z]+) (?:button|action|option|feature) (?:to|for|on) (?<rest>.+)`,
  `^(?:allow |support )?${DEED}`,
  `\\b(?:for|add) (?<verb>[a-z]+ing) (?<rest>.+)`,
  `^(?<rest>${WORDS}) (?:can|should|must) be (?<verb>[a-z]+)\\b(?<tail>.*)`,
  `^(?:add |implement |support |allow )?(?<rest>${WORDS}) (?<verb>[a-z]+ing|${[...ACTION_NOUNS.keys()].join('|')})(?<tail>(?: (?:to|for|in|with) .*)?)$`,
  `\\bwhere (?<actor>${WORDS}) (?:can )?(?<verb>${[...VERBS.keys()].join('|')}) (?:each other )?(?<rest>.+)`,
].map((form) => new RegExp(form, 'i'));

/** Their object is what is wanted, so it says more than they do. */
const LIGHT = new RegExp(
  `^${anyOf(`add build create implement write develop introduce support set design offer provide ship make give get have ha be i use
    do need want let allow enable help keep leave put take receive send try improve handle work run fix go look read load open say know never always not no only still`)}$`,
);
const LEADING = new RegExp(
  `^(?:(?:${DETERMINERS}|up|out|own|one|two|three|several|multiple|many|old|other|existing|selected|whole|entire|\\d+) )+`,
  'i',
);
const PICKED_OUT = new RegExp(`^${QUALITY} `);
const NO_OBJECT =
  /^(?:all|some|both|it|them|this|that|me|us|you|what|how|whether|in|out|up|off|things?|stuff|everything|not)\b|^$|\b(?:button|feature|sidebar|mode|url|drag-and-drop)$|^link$/;

/** "Reply to a comment" */
const PARTICLE = /^(?:to|on|from|for) (?=.)/;
/** The "in a folder" of "resize images in a folder to 800px". */
const WHERE = /^ in (?:an?|the|my|our) \w+(?= (?:to|into|by) )/;
const UNCOUNTED =
  /(?:data|weather|history|information|content|text|news|progress|usage|activity|feedback|music|audio|code|stock)$/;
/** Nobody stands at a screen for these, so there is no one to allow and nothing to reload. */
const UNATTENDED =
  /\b(?:cli|command.line|script|bot|job|cron|library|automatically|auto|nightly|every (?:day|night|morning|hour|week))\b|\btool (?:that|to|which)|^\w+ (?:all )?(?:old|stale|inactive|unused|expired|abandoned) |^(?!.*\b(?:let|allow|can|able)\b).* (?:after|when|whenever|if) /i;

const FORMS = new Map([
  ...[...VERBS.keys()].flatMap((verb) =>
    [verb, gerund(verb), participle(verb)].map((form) => [form, verb] as const),
  ),
  ...ACTION_NOUNS,
]);

/** `text` is an idea's first sentence, without "I want to" and the like. */
export function actionOf(text: string): Action | undefined {
  if (/\p{sc=Hangul}/u.test(text)) return koreanAction(text);
  const read = (
    form: RegExp,
    baseOf: (word: string) => string | undefined,
    isByPerson = true,
  ): Action | undefined => {
    const { actor, verb: word = '', rest: all = '', tail = '' } = form.exec(text)?.groups ?? {};
    const verb = baseOf(word.toLowerCase());
    if (!verb || LIGHT.test(verb)) return undefined;
    const family = familyOf(verb, isByPerson, text);
    const particle = (family === 'use' && PARTICLE.exec(all)?.[0]) || '';
    const rest = all
      .slice(particle.length)
      .replace(/^(?:(?:an?|the) (?:list|set|folder|number)|all|some|any|one) of /, '');
    const object = leadingPhrase(rest);
    const bare = lowered(object.replace(LEADING, '').replace(/^\w+(?:['’]s|s['’]) /, ''));
    // A stale bookmark is archived as any other, but only dead links are found.
    const noun = family === 'find' ? bare : bare.replace(PICKED_OUT, '');
    const qualifier = (rest.slice(object.length) + tail)
      .replace(WHERE, '')
      .replace(/(?:[,;(]| so | because | and ).*/, '')
      .trim();
    // In "check visitors in", the verb alone means something else.
    if (NO_OBJECT.test(noun) || !/^[\w'-]+(?: [\w'-]+){0,2}$/.test(noun) || qualifier === 'in')
      return undefined;
    return {
      // "A turned statement" would mean nothing.
      verb: verb === 'turn' ? 'convert' : `${verb} ${particle}`.trim(),
      family,
      thing:
        UNCOUNTED.test(noun) && !/^an? /.test(object)
          ? `${noun} entry`
          : singular(noun.replace(/(?<=[A-Z])s$/, '')),
      wording: { verb: word.toLowerCase(), object: object.toLowerCase() },
      actor: actor && !/^(?:i|we|me|us|you)$/i.test(actor) ? lowered(actor) : undefined,
      qualifier,
    };
  };
  // At the start of a sentence, "Deleting a post" and "Archived posts" are no orders.
  const listed = (word: string) =>
    text.toLowerCase().startsWith(word) && FORMS.get(word) !== word ? undefined : FORMS.get(word);
  const action = [
    ...SURE.map((form) => read(form, (word) => word)),
    read(
      ORDER,
      (word) => word,
      /^\w+ an? /i.test(text) || VERBS.has(text.split(' ', 1).join().toLowerCase()),
    ),
    read(DUTY, (word) => word, false),
    read(RELATIVE, singular, false),
    ...LIKELY.map((form) => read(form, listed)),
  ].find(Boolean);
  const isOneOff = /^\w+ (?:the|our) /i.test(text) && text.toLowerCase().startsWith(action?.verb ?? '');
  return isOneOff && action && !LEAVES_ALONE.includes(action.family) ? undefined : action;
}

function familyOf(verb: string, isByPerson: boolean, text: string): Family {
  const family = VERBS.get(verb) ?? 'use';
  const isAttended = isByPerson && !UNATTENDED.test(text);
  if (isAttended) return verb === 'rename' ? 'edit' : family;
  if (!CHANGES.includes(family)) return family;
  return ['copy', 'merge', 'split', 'hand'].includes(family) ? 'convert' : 'other';
}

function lowered(words: string): string {
  return words.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
}

/** The object stands just before its verb: "주문 취소", "주문을 취소할 수 있게". */
function koreanAction(text: string): Action | undefined {
  const parts = text.split(' ');
  for (const [index, part] of [...parts.entries()].toReversed()) {
    const [word, verb] = KOREAN_VERBS.find(([korean]) => part.includes(korean)) ?? [];
    if (!word || !verb) continue;
    const object = (part.startsWith(word) ? parts[index - 1] : part.split(word)[0])?.replace(/[을를]$/, '');
    if (!object) continue;
    return {
      verb,
      family: VERBS.get(verb) ?? 'other',
      thing: KOREAN_NOUNS.find(([korean]) => object.endsWith(korean))?.[1] ?? object,
      wording: { verb: word, object },
      actor: undefined,
      qualifier: '',
    };
  }
  return undefined;
}
