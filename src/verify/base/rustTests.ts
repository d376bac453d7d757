/** Comments, strings and characters, in which a brace means nothing. */
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|\b[bc]?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\[^']+|\\'|[^'\\])'/gu;
const FOR_TESTS = /^\s*(?:#!?\[[^\]]*\]\s*)*?#\[(?:cfg\((?:all\()?test\b|(?:\w+::)*(?:rs)?test\b)/;

/** Rust keeps tests in the file that they test, so the earlier code of a file is given today's tests. */
export function withTodaysRustTests(earlier: string, today: string): string {
  const [before, now] = [itemsOf(earlier), itemsOf(today)];
  const kept = [...before.filter(({ isTest }) => !isTest), ...now.filter(({ isTest }) => isTest)];
  return `${kept.map(({ text }) => text).join('')}\n`;
}

/** The top-level items of a file, each with the comments and attributes before it. */
function itemsOf(source: string): { text: string; isTest: boolean }[] {
  const code = source.replace(NOT_CODE, (text) => ' '.repeat(text.length));
  const ends: number[] = [];
  let depth = 0;
  for (const { 0: sign, index } of code.matchAll(/\};|[{}[\]();]/g)) {
    if ('{[('.includes(sign)) depth += 1;
    else if (sign !== ';') depth -= 1;
    if (depth === 0 && /[};]/.test(sign)) ends.push(index + sign.length);
  }
  return [...ends, source.length].map((end, at) => {
    const start = ends[at - 1] ?? 0;
    const text = source.slice(start, end);
    return { text: at === ends.length ? `${text}\n` : text, isTest: FOR_TESTS.test(code.slice(start, end)) };
  });
}
