interface VagueTerms {
  category: 'subjective' | 'loophole' | 'open-ended' | 'quantity' | 'comparison' | 'placeholder';
  /** What to state instead. */
  advice: string;
  /** Patterns, separated by a comma and a space. A space in one stands for a space or a hyphen. */
  terms: string;
  /**
   * What makes the term precise when its sentence has it: `unit` is a number with a unit, `measure` is
   * that or any bound or count, and `standard` is a named standard or definition.
   */
  settledBy?: ('unit' | 'measure' | 'standard')[];
}

/** A word that is a plain label before a noun ("the large cup") is a claim after a verb ("must be large"). */
const claimed = (adjectives: string) =>
  `(?<=\\b(?:be|is|are|feels?|looks?|stays?|remains?|kept) (?:very |\\w+ and )?)(?:${adjectives})(?= *(?:[.,;!]|$)| (?:and|but|enough|so|when|for|to (?:the|all|users?))\\b)`;

/** A size is a label on a thing ("a short code"), and a claim about one of these ("a short delay"). */
const SCALE =
  '(?:rate|cost|risk|distance|range|resolution(?: images?)?|capacit(?:y|ie)|bandwidth|consumption|variation|deviation|margin|interval|loss|downtime|outage|interruption|intervention|training|maintenance|probabilit(?:y|ie)|workload)s?';

/** Before a further noun, the phrase is part of a name: "long distance calls". */
const ENDS = '(?= *(?:[.,;)]|$)| (?:of|to|in|for|and|or|with|between|on|when|at|from|by|during|that)\\b)';

const ADJECTIVE =
  '\\w+(?:ive|ble|ent|ant|ous|ful|ical|ic|ate|ated|ly)|secure|complex|robust|simple|precise|modern';
/** These name an order or an exact thing, whatever their ending. */
const ORDERED =
  'recent|frequent|current|specific|significant|expensive|active|comment|event|document|payment|client|student|account|element|argument|table|variable|date|state|topic';

/** The first row that matches a place wins, so phrases stand above the words in them. */
export const VAGUE_TERMS: VagueTerms[] = [
  {
    category: 'placeholder',
    advice: 'Make the decision, or move it to the open questions.',
    terms: `tbd, tbc, to be (?:determined|decided|defined|confirmed)(?! (?:by|in|at|for|as|from|with)\\b), somehow,
      some (?:kind|sort|form|type) of, something like, or something, stuff`,
  },
  {
    category: 'loophole',
    advice: 'State the condition under which it applies, or drop the escape.',
    terms: `(?:if|where|when|whenever|wherever) (?:at all |technically |reasonably )?(?:possible|practical|practicable|feasible|appropriate|applicable|relevant|reasonable|suitable),
      (?:if|where|when|whenever|wherever|as) (?:deemed )?(?:necessary|needed)(?! by\\b),
      as (?:appropriate|applicable), (?:as|if|where|when) required(?= *(?:[.,;)]|$)),
      as \\w+(?: \\w+){0,3} as (?:is )?(?:reasonably )?(?:possible|practical|practicable|feasible),
      to the (?:\\w+ )?(?:extent|degree) (?:possible|practical|practicable|feasible|necessary),
      if time (?:permits|allows), best efforts?, (?:every|reasonable) efforts?, ideally, preferably, possibly, probably,
      perhaps, maybe, hopefully, nice to have, desirable, (?:should|shall|will|must) (?:try|strive|aim|endeavou?r) to,
      might, may (?:also )?(?:need|want|have to|vary|be (?:needed|necessary|required|possible|useful)), may or may not,
      (?<!\\b(?:if|when|whether|that|which) [^,;]{0,40})could(?= also\\b| be\\b| include\\b),
      may optionally, (?:where|wherever) available, as far as (?:\\w+ ){1,4}(?:allows?|permits?)`,
  },
  {
    category: 'loophole',
    advice: 'Say in which cases it holds, and what happens in the others.',
    terms: `normally(?! open| closed| distributed), usually, typically, generally, in general, mostly, mainly, primarily,
      in (?:most|some|many|certain) (?:cases|situations|circumstances), most of the time, for the most part, more or less,
      (?:normal|abnormal|extreme|adverse|unusual) (?:\\w+ )?(?:conditions|circumstances|loads?|use|usage), typical, (?<!['’]s |their |his |her )usual, customary,
      (?:harsh|hostile|severe|demanding) (?:\\w+ )?(?:environments?|conditions|weather),
      (?:abnormal|unusual|unexpected|suspicious|undesirable) (?:behaviou?rs?|activit(?:y|ies)|situations?|events?),
      normal (?:business|working|office) hours`,
    settledBy: ['standard'],
  },
  {
    category: 'open-ended',
    advice: 'List every case, or give the rule that decides what belongs.',
    terms: `etc, et cetera, and so (?:on|forth), and the like, (?:but )?not (?:be )?limited to, among other(?:s| things),
      a[st] a minimum(?! of), \\w+(?:\\.\\.\\.|…)(?= *(?:\\)|$))(?<=,.{1,40}),
      (?:and|or) (?:others|similar|the rest|whatever)(?= *(?:[.,;)]|$)), (?<!\\d ?\\w{0,12} )and (?:much |many )?more(?= *(?:[.,;)]|$)),
      (?:and|or) (?:any )?other(?! users?\\b), (?:all|different|other) (?:kinds|sorts) of, miscellaneous,
      (?:future|potential) (?:expansions?|growth|needs|requirements|enhancements?|extensions?|upgrades?|changes|increases?|technolog(?:y|ies))`,
  },
  {
    category: 'quantity',
    advice: 'State a time limit, such as "within 200 ms for 95% of requests".',
    terms: `fast, quick(?:ly)?, rapid(?:ly)?, speedy, swiftly, snappy, slow(?:ly)?, sluggish, promptly, timely, performant,
      instantaneous(?:ly)?, instantly, ${claimed('instant|immediate|responsive')}, immediate (?:feedback|response|access),
      (?:respond|load|appear|update|display|notif|report|alert|inform|available|reflect)\\w* (?:\\w+ ){0,2}immediately(?! after| before),
      immediately(?= (?:respond|update|display|notify|report|alert|inform)\\b),
      (?:in|near) real time, real time(?= (?:updates?|data|information|monitoring|feedback|access|status)\\b), asap, (?<!as )soon, shortly, (?:almost|nearly) (?:at once|immediately),
      (?:without|no) (?:any )?(?:undue |noticeable |perceptible )(?:delays?|lag), without (?:delay|lag),
      (?:low|minimal|minimum) (?:latency|delay|overhead), high (?:performance|speed|throughput),
      (?:short|shortest|long|brief|extended|prolonged|certain) (?:time|periods?|delays?|while|duration), (?:a|some) period of (?:time|inactivity), too long`,
    settledBy: ['measure'],
  },
  {
    category: 'quantity',
    advice: 'State how often, such as "every 5 minutes".',
    terms: `(?<!most |least |how )(?:frequently|often), regularly, periodic(?:ally)?, occasional(?:ly)?, rarely, seldom, sometimes,
      from time to time, (?:regular|frequent) (?:intervals|basis|updates|backups), (?:kept|keep (?:\\w+ ){1,3}?) ?up to date`,
    settledBy: ['measure'],
  },
  {
    category: 'quantity',
    advice: 'Name them, or give the rule that picks them out.',
    terms: `(?<!for |at )some(?! other), certain(?! that), various, (?:a (?:wide |broad |large )?variety|a (?:wide|broad) range) of,
      (?<!the |at |its |their |\\d )most(?! (?:${ORDERED})), (?:almost|nearly|virtually) (?:all|every|any|no|always|never),
      (?:major|mainstream|popular|common|commonly used) (?:web |file )?(?:browsers?|platforms?|formats?|devices?|operating|os|tasks?|operations?|errors?|use),
      (?:important|essential|basic|advanced|key) (?:\\w+ )?(?:events?|information|data|features?|functions?|functionality|details|operations?|metrics|knowledge|skills),
      (?<!the |a )standard (?:\\w+ )?(?:formats|protocols|interfaces|tools|browsers|hardware),
      relevant(?! to\\b), pertinent, (?<=(?:all|any|the) )necessary(?! to\\b)`,
    settledBy: ['standard'],
  },
  {
    category: 'quantity',
    advice: 'Give the number, or its upper and lower bounds.',
    terms: `several, (?<!how |as |to |has |have )many(?! to\\b), (?:a )?few, a lot(?: of)?, lots of, plenty of, numerous, a couple of, (?<!the |\\w{2}um )a number of(?! the form),
      too (?:much|large|big|small|high|low), little(?! endian), to a minimum(?! of), minimum (?:of )?(?:effort|training|impact|disruption),
      (?:large|small|high|low|huge|great|limited) (?:numbers?|amounts?|volumes?|quantit(?:y|ies)|degree|percentage|levels? of|footprint|cost|power|memory),
      (?<!the |its |their |or |and )(?:large|small|high|low|short|long|wide|limited|(?<=with )minimum) (?:\\w+ )?${SCALE}${ENDS},
      (?:detailed|brief) (?:reports?|information|descriptions?|instructions|explanations?|documentation)(?! (?:with|containing|including|showing)\\b|:), undu(?:e|ly),
      (?:large|big|complex) (?:files?|data ?sets?|inputs?|data|scale|quer(?:y|ies)|lists?|projects?|documents?|user base), (?:high|heavy|peak) (?:loads?|traffic|usage),
      ${claimed('large|small|big|short|long|high|low|light|heavy|compact|brief|cheap')}, huge, massive, (?:hundreds|thousands|millions) of,
      (?:major|minor) (?:changes?|disruptions?|modifications?|impact|problems?|issues?|effort),
      (?:in)?sufficient(?:ly)?, (?:in)?adequate(?:ly)?, (?<!not |n't )enough,
      (?<!least |most )significant(?:ly)?(?! digits?| figures?| bits?), substantial(?:ly)?, considerabl[ey], excessive(?:ly)?, negligible,
      minimal(?:ly)?, slight(?:ly)?, noticeabl[ey], extensive(?:ly)?, greatly, relatively, fairly, somewhat, (?<!(?:to|can|shall|may) )moderate(?:ly)?(?! comments?| posts?| the),
      close to(?= the| zero)`,
    settledBy: ['measure'],
  },
  {
    category: 'quantity',
    advice: 'Give the bounds, such as "from 90 to 110".',
    terms: `approximately, roughly, (?<!(?:information|details|data|notified|informed) )(?:about|around|nearly|almost) \\d+(?:[.,]\\d+)*`,
  },
  {
    category: 'comparison',
    advice: 'Name what it is compared with, and by how much.',
    terms: `faster, quicker, slower, better, worse, easier, simpler, cheaper, safer, nicer, smoother, clearer, cleaner, stronger,
      (?<!or |no )(?:more|less|most) (?!(?:${ORDERED})(?:ly)?\\b)(?:${ADJECTIVE}), (?:\\w+est|maximum|minimum) possible(?! (?:score|value|mark)s?\\b), fastest, easiest, simplest,
      best(?! practices?), optimal(?:ly)?, optimum, (?:minimi|maximi|optimi)[sz](?:e|es|ed|ing)(?! (?:the |a |to the )?(?:\\w+ )?(?:window|button|panel|dialog|tray|taskbar)),
      (?:improve[ds]?|enhance[ds]?|increase[ds]?|reduce[ds]?|higher|greater|maximum) (?:the )?(?:overall )?(?:performance|usability|efficiency|quality|security|reliability|accuracy|flexibility|(?:user )?experience|productivity|safety|availability|workload|effort|risk|costs?),
      (?<=(?:shall|should|must|will) )(?:improve|enhance|simplify|streamline),
      (?<=(?:be|is|are|looks?) )(?:similar|comparable) to`,
    settledBy: ['measure'],
  },
  {
    category: 'subjective',
    advice: 'Say what a user can do, and in how many steps or how much time.',
    terms: `(?:user )?friendly(?! name| url), easy(?: to \\w+)?, easily, ease of \\w+, intuitive(?:ly)?, effortless(?:ly)?, convenient(?:ly)?,
      simple, straightforward, self explanatory, seamless(?:ly)?, smooth(?:ly)?, comfortabl[ey], understandable, readily, difficult, confusing, complicated,
      (?<=\\b(?:an?|with|and|be|is|are|provides?|gives?|shows?|displays?|has|have|in) )(?:clear|clean)(?=,? (?:and )?(?:\\w+ )?(?:concise|simple|consistent|messages?|instructions|interface|design|layout|ui|feedback|explanations?|indication|documentation)\\b),
      ${claimed('clear|usable|obvious|readable|legible|familiar|natural|logical|consistent|transparent')},
      clearly, concise(?:ly)?, meaningful(?:ly)?, helpful, useful(?! life| load), informative, unobtrusive, uncluttered, prominent(?:ly)?,
      consistent (?:user interface|look|style|appearance), distinctive`,
    settledBy: ['unit', 'standard'],
  },
  {
    category: 'subjective',
    advice: 'Name the design, example or rule that it must match.',
    terms: `nice(?:ly)?, beautiful(?:ly)?, attractive, appealing, elegant(?:ly)?, pleasant, pleasing, aesthetic(?:ally)?, polished, sleek, enjoyable,
      modern, professional(?= look| appearance| manner| design), ${claimed('engaging|professional|fun|pretty|clean')}, state of the art, cutting edge, world class,
      good(?! standing), excellent, poor(?:ly)?, (?:high|top) quality, best practices?, industry standards?, look and feel, sophisticated,
      (?:works?|looks?|performs?|runs?|scales?|integrates?) (?:well|great|fine), well (?:in advance|before), well (?:documented|designed|defined|structured|organi[sz]ed|tested|written)`,
    settledBy: ['standard'],
  },
  {
    category: 'subjective',
    advice: 'State the measure and its target, or the failure that must not happen.',
    terms: `robust(?:ly)?, reliabl[ey], scalable, flexible, maintainable, extensible, expandable, adaptable, efficient(?:ly)?,
      (?:cost )?effective(?:ly)?(?! date| from| on\\b| user| permissions?| rate), lightweight, powerful, comprehensive, thorough(?:ly)?,
      (?:highly|very|extremely) \\w+, high (?:availability|reliability|accuracy|precision|security), accurate(?:ly)?,
      ${claimed('secure|safe|stable|strong|precise|portable|reusable|modular|durable|resilient|rugged|quiet|tolerant')}, securely, safely,
      (?:secure|safe|stable|strong) (?:connections?|operation|platform|environment|passwords?|encryption|authentication|storage|access|communications?)${ENDS},
      production ready, affordable, inexpensive, economical(?:ly)?`,
    settledBy: ['measure', 'standard'],
  },
  {
    category: 'subjective',
    advice: 'Say exactly what the right result is.',
    terms: `(?:in)?appropriate(?:ly)?, suitabl[ey], (?:un)?reasonabl[ey], (?:un)?acceptabl[ey], satisfactor(?:y|ily), sensibl[ey], proper(?:ly)?,
      graceful(?:ly)?(?! shutdown), unnecessar(?:y|ily), in an? \\w+(?: and \\w+)? (?:manner|fashion),
      (?:works?|working|functions?|behaves?|operates?|handled?|handles) (?:correctly|as expected|as intended)`,
    settledBy: ['standard'],
  },
];

/** Names and fixed phrases in which a listed word means something exact. */
export const FIXED_PHRASES = `fast forward\\w*, fail\\w* fast, fast (?:path|lane|food|track|fourier|charg\\w+),
  quick (?:fix(?:es)?|sort|start|search|view|links?|actions?|reference|pick|response codes?), slow (?:query|motion|start|log)\\w*,
  rapid (?:transit|prototyp\\w+), simple (?:mail|network|object|storage|interest|majority|moving|types?|text),
  best (?:sell\\w+|before|score|match|fit|bid|of \\w+), frequently asked, proper (?:nouns?|names?|subsets?), high speed (?:rail|train|line)s?,
  (?:many|one) to (?:many|one), too many requests, good (?:faith|morning|receipts?), acceptable use, smooth scroll\\w*,
  (?:sufficient|insufficient|enough) (?:funds|balance|stock|permissions?|privileges|credit), flexible (?:spending|hours),
  very (?:first|last|same|end|top|high frequency|low frequency), (?:quick|slow|simple|easy) (?:\\w+ )?(?:mode|button|key)s?`;
