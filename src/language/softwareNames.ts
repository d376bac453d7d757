import { namesIn } from './substance';

/** Things that any software has. People name them when they talk of the work, and seldom in small talk. */
export const SOFTWARE_NAMES: ReadonlySet<string> = namesIn(
  `user admin account password session token permission page screen button form field dialog menu tab link banner
  dashboard browser email notification message error warning file folder path row column record database schema query
  index cache queue server api endpoint request response header status url webhook command flag output input stdout
  stderr config setting log test module function dependency deploy memory disk cpu latency timeout ms kb mb gb
  json csv pdf yaml http
  사용자 관리자 계정 비밀번호 세션 권한 페이지 화면 버튼 메뉴 링크 메일 알림 메시지 오류 에러 파일 폴더 목록 데이터 서버 요청 응답 설정 로그 테스트`,
);
