/** What software does, and what people do with it. */
export const ACTIONS = new RegExp(
  `표시 보여 보이 보입 나타 나옵 나온 사라 출력 반환 이동 종료 실패 성공 거절 거부 허용 차단 경고 기록 생성 저장 삭제 수정 변경 정렬 검색 조회
  계산 변환 발송 전송 알림 업로드 다운로드 내려받 취소 만료 선택 입력 등록 승인 청구 남습 남는 남고 유지 포함 제외 지원 동작 실행`.replace(
    /\s+/g,
    '|',
  ),
);

export const RULE_WORDS = /야 (합|해|한|하)|수 있|안 (됩|돼|된)|(?<!하)면 |때 /;
