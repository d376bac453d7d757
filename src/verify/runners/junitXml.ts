import type { XmlElement } from '@rgrove/parse-xml';
import type { Report } from './runner';

/** Runners copy a test's colours into the file, and XML allows no such characters. */
const CONTROL = /&#(x0*1b|0*27);\[[\d;]*m|&#(x0*1?[\da-f]|0*[12]?\d|3[01]);|[^\P{Cc}\t\r\n]/giu;
const LINE_BREAK_OR_TAB = /^&#(x0*[9ad]|0*(9|10|13));$/i;

/** Reads JUnit XML, as pytest, Mocha, Maven and Gradle write it. */
export async function readJunitXml(xml: string): Promise<Report | undefined> {
  const { parseXml, XmlElement: Element } = await import('@rgrove/parse-xml');
  const childrenOf = ({ children }: XmlElement) => children.filter((child) => child instanceof Element);
  const casesIn = (element: XmlElement): XmlElement[] =>
    element.name === 'testcase' ? [element] : childrenOf(element).flatMap(casesIn);
  let root: XmlElement | null;
  try {
    ({ root } = parseXml(xml.replace(CONTROL, (found) => (LINE_BREAK_OR_TAB.test(found) ? found : ''))));
  } catch {
    return undefined;
  }

  const report: Report = { tests: [], unreached: [] };
  for (const testCase of root ? casesIn(root) : []) {
    const { name: title = '', classname = '', file, line } = testCase.attributes;
    const child = (...names: string[]) => childrenOf(testCase).find(({ name }) => names.includes(name));
    const [failure, skip] = [child('failure', 'error'), child('skipped')];
    const detail = failure ?? skip;
    const stated = detail?.attributes['message'] ?? '';
    if (detail && (title === '' || /^collection (failure|skipped)$/.test(stated))) {
      const message =
        detail.text
          .match(/^E +.*/gm)
          ?.at(-1)
          ?.replace(/^E +/, '') ??
        (detail.text || stated);
      report.unreached.push({ file, message, isSkipped: !failure });
      continue;
    }
    const isExpectedFailure = skip?.attributes['type'] === 'pytest.xfail';
    const message = isExpectedFailure ? 'It is expected to fail.' : stated || detail?.text.trim();
    report.tests.push({
      // The class is enough, without its packages.
      name: `${classname.replace(/^[\w.]+\.(?=[\w$]+$)/, '')} ${title}`.trim(),
      title,
      status: failure ? 'failed' : skip ? 'skipped' : 'passed',
      ...(message && { message }),
      ...(file && { file }),
      // pytest counts from 0.
      ...(line && { line: Number(line) + 1 }),
    });
  }
  return report;
}

/** Mocha runs one reporter at a time, so this also gives the lines that its usual one prints. */
export async function readMochaXml(xml: string): Promise<Report | undefined> {
  const report = await readJunitXml(xml);
  if (!report) return undefined;
  const STYLE = { passed: ['✔', 'passing'], skipped: ['-', 'pending'], failed: ['✖', 'failing'] } as const;
  const lines = report.tests.map(
    ({ status, name, message }) => `  ${STYLE[status][0]} ${name}\n${message ? `${message}\n` : ''}`,
  );
  const counts = Object.entries(STYLE).map(([status, [, word]]) => {
    const { length } = report.tests.filter((test) => test.status === status);
    return length > 0 || status === 'passed' ? `  ${length} ${word}\n` : '';
  });
  return { ...report, text: [...lines, '\n', ...counts].join('') };
}
