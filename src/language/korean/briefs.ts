import type { SectionNames } from '../Section';

export const SECTION_NAMES: SectionNames = {
  goal: '목표|목적|개요|요약|설명',
  requirement: '(?:기능 ?)?요구 ?사항|기능|범위|결정(?: ?사항)?',
  constraint: '(?:제약|제한)(?: ?(?:사항|조건))?|비기능 ?요구 ?사항',
  'non-goal': '범위 ?(?:밖|외|제외)|제외(?: ?(?:사항|범위|대상|항목))?|비목표|하지 않을 것',
  criterion: '(?:완료|성공|인수|수용|검수) ?(?:기준|조건)|기대 ?(?:결과|동작)',
  verification: '(?:검증|테스트)(?: ?방법)?',
  data: '데이터(?: ?모델)?|필드',
  context: '배경|현황|참고(?: ?사항)?|비고|현재 ?(?:상태|동작)|재현 ?(?:방법|절차)',
  reason: '이유|동기',
  assumption: '가정',
  'open-question': '미정(?: ?사항)?|미결 ?사항',
};

export const DEMANDS = /야 ?(?:합|해|한|함|됩|돼)/;
/** The ending of a whole sentence, as opposed to a list of names. */
export const HAS_VERB = /(?:다|요)[.!]?$/;
export const SCOPE_COLUMN = /^(?:범위|포함)(?: ?여부)?$/;
export const NOT_WANTED = /^(?:아니[오요]|제외|미포함)$/;
export const NOTHING = /^없(?:음|어요|습니다|다)\.?$/;
