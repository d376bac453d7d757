/** Why a command can never count as passed, as a sentence. Undefined for a command that can fail. */
export function whyItCannotFail(command: string): string | undefined {
  return /^(?:true|:|exit 0|(?:echo|printf)(?: [^|&;<>$`\n]*)?)$|(?:\|\||;) *(?:true|:|exit 0)$/.test(command)
    ? 'This command succeeds whatever the code does.'
    : undefined;
}
