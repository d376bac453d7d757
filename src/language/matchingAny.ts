/** One pattern that matches wherever any of these does. */
export function matchingAny(patterns: readonly (string | RegExp)[], flags = ''): RegExp {
  const sources = patterns.map((pattern) => (typeof pattern === 'string' ? pattern : pattern.source));
  return new RegExp(sources.join('|'), flags);
}
