const KINDS: Record<string, string | undefined> = { '+': 'added', '-': 'dropped', '@': 'muted' };

/** A revision's unified diff, folded. */
export function Diff({ text }: { text: string }) {
  const lines = text.trimEnd().split('\n');
  // What stands before the first hunk only names the two files.
  const firstHunk = Math.max(
    0,
    lines.findIndex((line) => line.startsWith('@@')),
  );
  return (
    <details>
      <summary>What changes in the file</summary>
      <pre class="diff">
        {lines.slice(firstHunk).map((line, index) => (
          <span key={index} class={KINDS[line.charAt(0)]}>
            {line}
          </span>
        ))}
      </pre>
    </details>
  );
}
