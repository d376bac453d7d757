import { namesIn } from './substance';
import { topicWords } from './words';

/** What software does, and what people do with it. */
const ACTS = topicWords(
  `show display list print render appear disappear hide highlight return respond redirect exit fail succeed reject
  refuse accept allow deny block warn report log record create generate produce write read save store load
  delete remove clear reset restore update edit rename move copy merge split sort filter search find match count
  calculate convert parse validate verify send receive notify remind upload download import export sync
  open close start stop pause resume retry cancel expire lock unlock enable disable toggle switch select click
  tap press type enter submit scan browse view see stay remain survive contain include skip mark assign approve
  charge refund buy book reserve renew borrow register invite share publish post schedule track
  run install crash throw pass compile reproduce support limit attach archive play score encrypt cache`,
);

const KOREAN_ACTS = new RegExp(
  `표시 보여 보이 보입 나타 나옵 나온 사라 출력 반환 이동 종료 실패 성공 거절 거부 허용 차단 경고 기록 생성 저장 삭제 수정 변경 정렬 검색 조회
  계산 변환 발송 전송 알림 업로드 다운로드 내려받 취소 만료 선택 입력 등록 승인 청구 남습 남는 남고 유지 포함 제외 지원 동작 실행`.replace(
    /\s+/g,
    '|',
  ),
);

/** Any number but a year. */
const FIGURE = /(?<!\d)(?!20\d\d(?!\d))\d/;
const RULE =
  /\b(must|should|never|only|cannot|when|if|unless)\b|야 (합|해|한|하)|수 있|안 (됩|돼|된)|(?<!하)면 |때 /i;
/** "Legal must see it first" has the form of a rule too. */
const LEAST_NAMES_IN_RULE = 4;
/** Other letters, or the commonest words of languages that often do without them. */
const OTHER_LANGUAGE =
  /[^\P{L}a-z가-힣ㄱ-ㅣ]|\b(der|das|und|eine?[nm]?|nicht|wird|el|los|las|una|que|les|une|est|dans|het|een|niet|che|gli|uma|yang|untuk)\b/iu;

/**
 * Whether a text gives an action, a figure or a rule, where it might only have dropped a name.
 * The lists are for English and Korean, so any other language has the benefit of the doubt.
 */
export function statesBehaviour(text: string): boolean {
  return (
    [OTHER_LANGUAGE, KOREAN_ACTS, FIGURE].some((sign) => sign.test(text)) ||
    [...topicWords(text)].some((word) => ACTS.has(word)) ||
    (RULE.test(text) && namesIn(text).size >= LEAST_NAMES_IN_RULE)
  );
}
