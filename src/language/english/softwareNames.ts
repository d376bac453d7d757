/** Things that any software has. */
export const SOFTWARE_WORDS = `user admin account password session token permission page screen button form field dialog menu tab link banner
  dashboard browser email notification message error warning file folder path row column record database schema query
  index cache queue server api endpoint request response header status url webhook command flag output input stdout
  stderr config setting log test module function dependency deploy memory disk cpu latency timeout ms kb mb gb
  json csv pdf yaml http`;
