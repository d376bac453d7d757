/** Things that any software has. */
export const SOFTWARE_WORDS =
  '사용자 관리자 계정 비밀번호 세션 권한 페이지 화면 버튼 메뉴 링크 메일 알림 메시지 오류 에러 파일 폴더 목록 데이터 서버 요청 응답 설정 로그 테스트';
