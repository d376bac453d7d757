import type { PointerWords } from '../PointerWords';

export const POINTERS: PointerWords = {
  politeness: /(?:으?로 (?:할게요|하겠습니다|해 ?주세요|해요)|으?로요?|입니다|이요|요)$/g,
  all: /^(?:모두|전부|다|셋 ?다|넷 ?다)(?: 다)?$/,
  both: /^(?:둘 ?다|둘 모두|두 ?개 ?다|양쪽 ?다)$/,
  unspecific: /^(?:이거|그거|저거|이것|그것|저것|전자|후자)$/,
  between: / ?[,&+] ?|(?:이랑|랑|하고|와|과) | 그리고 | 및 /,
  aroundName: / ?(?:번|것|거)$/g,
  ordinals: [/^첫 ?(?:번 ?)?째$/, /^(?:두 ?번 ?째|둘째)$/, /^(?:세 ?번 ?째|셋째)$/, /^(?:네 ?번 ?째|넷째)$/],
  last: /^마지막$/,
};

export const DOES_NOT_APPLY =
  /^해당 ?(?:사항 ?)?(?:없(?:음|어요|습니다|다)|안 ?(?:됨|돼요|됩니다)|(?:되|하)지 않(?:음|아요|습니다))$/;

/** Words and endings that bring a reason, a limit, a negation or a scope into an answer. */
export const QUALIFIERS =
  /때문|므로|니까|위해|지만|대신|제외|말고|금지|않|없|(?:^| )(?:안|못) |야 ?(?:합|해|한|함|됩|돼)|[가-힣]만 |최대|최소|이내|이하|이상|까지|나중/;

export const YES = '네|예';
export const NO = '아니요|아니오|아뇨';

export const NEGATION = /않|없|금지|제외/;
