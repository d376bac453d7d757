import { topicWords } from '../words';

/** Phrases by which someone declines to answer. */
export const SHRUG_PHRASE =
  '모르겠|몰라|모름|아무거나|상관\\s?없|알아서|글쎄|나중에 (정|결정|생각)|^나중에요?$';

/** Words that fill an answer without deciding anything, as `rootOf` leaves them. */
export const FILLER =
  topicWords(`네 예 응 아니요 좋아요 그냥 잘 정말 진짜 아주 너무 참 좀 일단 우선 역시 적당 그건 그거 이거 뭐든 것 거 수 등 및 때 안 더 두 한
  합니 해요 한다 해야 하면 하고 됩니 돼요 된다 되면 있습 있어 있다 있는 없습 없어 없다 입니 주세 같아 같은 좋습 좋은 괜찮`);

/** Words that turn up in any idea or question, so that sharing one shows nothing. */
export const COMMONPLACE = topicWords(
  '추가 기능 사용 경우 관련 부분 대해 대한 우리 오늘 어제 내일 다음 다시 먼저',
);
