/** A command with nothing hidden, for a person who must approve it. Its later lines are indented. */
export function visibleCommand(command: string): string {
  const shown = command
    .replace(/[^\P{C}\n]|[^\P{Z} ]/gu, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`)
    .replace(/ {20,}/g, (run) => ` [${run.length} spaces] `)
    .replace(/\n(?: *\n)+/g, '\n');
  return `$ ${shown.replaceAll('\n', '\n    ')}`;
}
