const NOUNS =
  `주문:order 상품:product 제품:product 게시글:post 게시물:post 댓글:comment 리뷰:review 회원:member
  사용자:user 계정:account 비밀번호:password 결제:payment 예약:booking 구독:subscription 쿠폰:coupon 파일:file 사진:photo 이미지:image 문서:document
  메시지:message 알림:notification 일정:event 작업:task 프로젝트:project 배송지:address 프로필:profile 메모:note 태그:tag 북마크:bookmark`
    .split(/\s+/)
    .map((pair) => pair.split(':'));

/** The English for common nouns in a Korean text. Code is named in English, whatever the language of the idea. */
export function englishNamesIn(text: string): string[] {
  return [...new Set(NOUNS.flatMap(([korean = '', english = '']) => (text.includes(korean) ? english : [])))];
}
