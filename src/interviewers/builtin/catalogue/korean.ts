const table = (pairs: string) =>
  pairs
    .trim()
    .split(/\s+/)
    .map((pair) => pair.replaceAll('_', ' ').split(':') as [korean: string, english: string]);

/** The questions are in English, so a Korean idea lends them its verb and noun in translation. */
export const KOREAN_VERBS =
  table(`취소:cancel 삭제:delete 탈퇴:delete 보관:archive 숨기:hide 숨김:hide 차단:block 정지:suspend 만료:expire
  고정:pin 신고:report 잠금:lock 승인:approve 반려:reject 거절:decline 복구:restore 복원:restore 팔로우:follow 수정:edit 편집:edit
  변경:change 복사:copy 복제:duplicate 병합:merge 합치:merge 분할:split 배정:assign 할당:assign 이동:move 공유:share 변환:convert
  압축:compress 정렬:sort 정리:organise 다운로드:download 조회:view 비교:compare 계산:calculate 추천:recommend`);

export const KOREAN_NOUNS =
  table(`주문:order 상품:product 제품:product 게시글:post 게시물:post 댓글:comment 리뷰:review 회원:member
  사용자:user 계정:account 비밀번호:password 결제:payment 예약:booking 구독:subscription 쿠폰:coupon 파일:file 사진:photo 이미지:image 문서:document
  메시지:message 알림:notification 일정:event 작업:task 프로젝트:project 배송지:address 프로필:profile 메모:note 태그:tag 북마크:bookmark`);
