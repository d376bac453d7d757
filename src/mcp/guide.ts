export const GUIDE = `Ouroboros interviews the user about a vague idea, and writes a specification (a seed) to build from.

1. Call ouroboros_interview with initial_context and cwd. Each result holds one prompt. Answer it with session_id, prompt_id, and answer or choice.
2. Where the code can answer, read it and send "[from-code] ...", naming the file. Send an outside fact as "[from-research] ...". Both are recorded as facts, never as requirements.
3. Goals, scope, trade-offs, criteria and anything in doubt are the user's to decide. Show them the question and its choices, and send their words in full as "[from-user] ...".
4. A long answer comes back sorted into sections, for the user to accept or add to. Add [refined] only if they have already accepted a sorted version from you.
5. When you have a sharper question, ask it, and send it as last_question with the answer.
6. Never approve on the user's behalf. Confirming a fact, accepting a risk and saying yes to the restated goal are theirs alone.
7. If they want to stop early, send "[closure]".

End each message with the result's "next" line.`;

export function guideFor(idea: string | undefined): string {
  const opening = idea?.trim()
    ? `Interview me about this idea: ${idea}`
    : 'Ask me what I want to build, then interview me about it.';
  return `${GUIDE}\n\nI am the user. ${opening}`;
}
