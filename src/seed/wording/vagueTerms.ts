export interface VagueTerms {
  category: 'subjective' | 'loophole' | 'open-ended' | 'quantity' | 'comparison' | 'placeholder';
  /** What to state instead. */
  advice: string;
  /** Patterns, separated by commas. A space stands for a space or a hyphen. */
  terms: string;
  /**
   * What makes the term precise when its sentence has it: `measure` is a number with a unit or a
   * bound, and `standard` is a named standard or definition.
   */
  settledBy?: ('measure' | 'standard')[];
}

/** The first row that matches a place wins, so phrases stand above the words in them. */
export const VAGUE_TERMS: VagueTerms[] = [
  {
    category: 'placeholder',
    advice: 'Make the decision, or move it to the open questions.',
    terms: `tbd, tbc, to be (?:determined|decided|defined|confirmed)(?! by| in| at| for| as| from| with), somehow,
      some (?:kind|sort|form|type) of, something like, or something, stuff`,
  },
  {
    category: 'loophole',
    advice: 'State the condition under which it applies, or drop the escape.',
    terms: `(?:if|where|when|whenever|wherever) (?:at all |technically |reasonably )?(?:possible|practical|practicable|feasible|appropriate|applicable|relevant|reasonable|suitable),
      (?:if|where|when|whenever|wherever|as) (?:deemed )?(?:necessary|needed)(?! by| to| for| in),
      as (?:appropriate|applicable)(?! to| for), (?:as|if|where|when) required(?= *(?:[.,;)]|$)),
      as \\w+(?: \\w+){0,3} as (?:is )?(?:reasonably )?(?:possible|practical|practicable|feasible),
      to the (?:\\w+ )?(?:extent|degree) (?:possible|practical|practicable|feasible|necessary),
      if time (?:permits|allows), best efforts?, (?:every|reasonable) efforts?, ideally, preferably, possibly, probably,
      perhaps, hopefully, nice to have, (?:should|shall|will|must) (?:try|strive|aim|endeavou?r) to`,
  },
  {
    category: 'loophole',
    advice: 'Say in which cases it holds, and what happens in the others.',
    terms: `normally(?! open| closed| distributed), usually, typically, generally, in general, mostly, in most cases,
      most of the time, for the most part, more or less, under normal (?:\\w+ )?(?:conditions|circumstances|load|use)`,
    settledBy: ['measure'],
  },
  {
    category: 'open-ended',
    advice: 'List every case, or give the rule that decides what belongs.',
    terms: `etc, et cetera, and so (?:on|forth), and the like, (?:but )?not (?:be )?limited to, among other(?:s| things),
      (?:and|or) (?:others|similar|the rest|whatever)(?= *(?:[.,;)]|$)), (?<!\\d ?\\w{0,12} )and (?:much |many )?more(?= *(?:[.,;)]|$)),
      (?:and|or) (?:any )?other (?:similar|such|related|things), all (?:kinds|sorts) of`,
  },
  {
    category: 'quantity',
    advice: 'State a time limit, such as "within 200 ms for 95% of requests".',
    terms: `fast, quick(?:ly)?, rapid(?:ly)?, speedy, swiftly, snappy, slow(?:ly)?, sluggish, promptly, timely, performant,
      instantaneous(?:ly)?, instantly, (?:in|near) real time, asap, (?<!as )soon, shortly,
      (?:without|no) (?:any )?(?:undue |noticeable |perceptible )(?:delays?|lag), without (?:delay|lag),
      (?:low|minimal) (?:latency|delay|overhead), high (?:performance|speed|throughput),
      (?:short|long|brief|extended) (?:time|periods?|delays?|while), too long`,
    settledBy: ['measure'],
  },
  {
    category: 'quantity',
    advice: 'State how often, such as "every 5 minutes".',
    terms: `frequently, (?<!how )often, regularly, periodically, occasionally, rarely, seldom, sometimes, from time to time,
      (?:regular|frequent) (?:intervals|basis|updates|backups)`,
    settledBy: ['measure'],
  },
  {
    category: 'quantity',
    advice: 'Give the number, or its upper and lower bounds.',
    terms: `several, (?<!how |as |to |too )many(?! to), (?:a )?few, a lot(?: of)?, lots of, plenty of, numerous, various, a couple of,
      (?<!how )(?:a (?:wide |broad |large )?variety|a (?:wide|broad) range) of, (?<!the |at )most(?= (?:of|users|people|cases|requests|\\w+[^s\\W]s)\\b),
      (?:almost|nearly|virtually) (?:all|every|no|always|never), too (?:many|much|large|big|small|high|low),
      (?:large|small|high|low|huge|great|limited|certain) (?:numbers?|amounts?|volumes?|quantit(?:y|ies)|degree|percentage),
      (?:large|big) (?:files?|data ?sets?|inputs?|data|scale), (?:high|heavy) (?:loads?|traffic|usage), huge, massive,
      (?:hundreds|thousands|millions) of, (?:in)?sufficient(?:ly)?, (?:in)?adequate(?:ly)?, enough(?! \\w+ (?:to|for)\\b| to| for),
      (?<!least |most )significant(?:ly)?(?! digits?| figures?| bits?), substantial(?:ly)?, considerabl[ey], excessive(?:ly)?, negligible, minimal(?:ly)?, slight(?:ly)?,
      noticeabl[ey], extensive(?:ly)?`,
    settledBy: ['measure'],
  },
  {
    category: 'quantity',
    advice: 'Give the bounds, such as "from 90 to 110".',
    terms: `approximately, roughly, (?:about|around) (?=\\d)\\d+`,
  },
  {
    category: 'comparison',
    advice: 'Name what it is compared with, and by how much.',
    terms: `faster, quicker, slower, better, easier, simpler, cheaper, safer, nicer, smoother,
      (?:the )?best(?! practices?), optimal(?:ly)?, optimum, (?:minimi|maximi|optimi)[sz](?:e|es|ed|ing)(?! (?:the |a )?(?:window|button|panel|dialog)),
      (?:improved?|enhanced?|increased?|reduced?) (?:the )?(?:overall )?(?:performance|usability|efficiency|quality|security|reliability|(?:user )?experience|productivity)`,
    settledBy: ['measure'],
  },
  {
    category: 'subjective',
    advice: 'Say what a user can do, and in how many steps or how much time.',
    terms: `(?:user )?friendly(?! name| url), easy(?: to \\w+)?, easily, ease of \\w+, intuitive(?:ly)?, effortless(?:ly)?, convenient(?:ly)?,
      simple, straightforward, self explanatory, seamless(?:ly)?, smooth(?:ly)?, comfortabl[ey], understandable, readily,
      (?:clear|clean)(?=,? (?:and )?(?:concise|simple|consistent|\\w* ?(?:messages?|instructions|interface|design|layout|ui|manner|way|feedback|explanations?|indication|documentation)\\b))(?<=(?:a|an|with|and|be|is|are|provides?|gives?|shows?|displays?|has|have|in) \\w+),
      (?<=(?:be|is|are) )(?:clear(?! of| text| to send)|usable(?! by| on| with| in| for| from| without| offline| as)|obvious|responsive), clearly, concise(?:ly)?, meaningful(?:ly)?, helpful, useful(?! life), informative`,
    settledBy: ['measure', 'standard'],
  },
  {
    category: 'subjective',
    advice: 'Name the design, example or rule that it must match.',
    terms: `nice(?:ly)?, beautiful(?:ly)?, attractive, appealing, elegant(?:ly)?, pleasant, pleasing, aesthetic(?:ally)?, polished, sleek,
      modern, professional(?= look| appearance| manner| design)|professional looking, engaging(?= *(?:[.,;]|and|$)), state of the art, cutting edge, world class,
      good(?! standing), excellent, poor(?:ly)?, (?:high|top) quality, best practices?, industry standards?,
      (?:works?|looks?|performs?|runs?|scales?) (?:well|great|fine), well (?:documented|designed|structured|organi[sz]ed|tested|written)`,
    settledBy: ['standard'],
  },
  {
    category: 'subjective',
    advice: 'State the measure and its target, or the failure that must not happen.',
    terms: `robust(?:ly)?, reliabl[ey], scalable, flexible, maintainable, extensible, efficient(?:ly)?, (?:cost )?effective(?:ly)?(?! date| from| on| user| permissions?| rate),
      lightweight, powerful, comprehensive, (?:highly|very) \\w+, high (?:availability|reliability|accuracy|precision|security), accurate(?:ly)?,
      (?<=(?:be|is|are|and) )(?:secure|safe|stable)(?= *(?:[.,;]|and\\b|$)), securely, safely, production ready, affordable, inexpensive`,
    settledBy: ['measure', 'standard'],
  },
  {
    category: 'subjective',
    advice: 'Say exactly what the right result is.',
    terms: `(?:in)?appropriate(?:ly)?, suitabl[ey], (?:un)?reasonabl[ey], (?:un)?acceptabl[ey], satisfactor(?:y|ily), sensibl[ey], proper(?:ly)?,
      gracefully, (?:works?|working|functions?|behaves?|operates?|handled?|handles) (?:correctly|as expected|as intended), relevant(?! to), pertinent, necessary(?<=(?:all|any|the) necessary)(?! to| for)`,
    settledBy: ['standard'],
  },
];

/** Names and fixed phrases in which a listed word means something exact. */
export const FIXED_PHRASES = `fast forward\\w*, fail\\w* fast, fast (?:path|lane|food|track|fourier|charg\\w+), quick (?:fix(?:es)?|sort|start|search|view|links?|actions?|reference|pick|response codes?),
  slow (?:query|motion|start|log)\\w*, rapid (?:transit|prototyp\\w+), simple (?:mail|network|object|storage|interest|majority|moving|types?|text), best (?:sell\\w+|before|score|match|fit|bid|of \\w+),
  frequently asked, proper (?:nouns?|names?|subsets?), high speed (?:rail|train|line)s?, (?:many|one) to (?:many|one), good (?:faith|morning|receipts?),
  (?:sufficient|insufficient) (?:funds|balance|stock|permissions?|privileges|credit), acceptable use, smooth scroll\\w*, flexible (?:spending|hours), very (?:first|last|same|end|top)`;
