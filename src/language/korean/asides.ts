/** An exclamation, a proposal, a promise, an excuse, or talk of oneself. */
export const MOOD =
  /(네요|군요|구나|죠|잖아요|게요|까요|나요|데요|서요|거든요|시다|(?<!좋)겠(습니다|어요))[.!~ ]*$|(^| )(저는|저도|제가|제 )|님께|시다니|십니다/u;

/** Words for making a decision or praising someone, as opposed to words for what is decided. */
export const DELIBERATION =
  /질문|회의|논의|상의|검토|결정|정해|정하|확정된|보류|미정|고민|생각|의견|담당자|물어|여쭤|얘기|이야기|아직|추후|대로 해|추천해|모르|글쎄|훌륭|대단|똑똑/u;
