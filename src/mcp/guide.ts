export const GUIDE = `Ouroboros turns a vague idea into a specification (a seed) to build from. You lead the interview, its code checks your work, and the user approves. A usual feature takes about six calls to ouroboros_interview.

1. Read the code first, as you would before making the change: where the behaviour lives, the other features that it meets, the conventions, the traps.
2. Start with initial_context, cwd and findings. initial_context is the user's idea in their words, or their whole brief if they have one. The result gives ids, and any rules of the project that bear on the idea: respect them.
3. Ask the user what only they can decide, in batches of two to four questions, those that others depend on first. Work the change through as its author must: which reading of the idea is meant, how it is set off, exactly what it changes, who may use it, defaults, the interface that programs see, existing data, side effects, each feature that it meets, odd cases, and what is left out. Say what the code does today, and offer options that are whole sentences with concrete values, each saying also what it rules out. Small rules of one topic can be one question with several picks.
4. Send each batch as answers, in the user's words, with the open_decisions that remain. Where an answer also holds a reason or an aside, sort it with statements. The result gives the ids that spec needs. A decision is weighty if two good builders might settle it differently and the user would care. Stop once none is left.
5. Look once more for gaps and contradictions. Then send audit and spec. Make it exact, say each thing once, and name no risk without what to do about it. Each line of spec names the ids that it rests on, and every decision needs a line.
6. Show the user the whole specification that comes back. A line that rests only on the code is a proposal, and binds only if they keep it: send edits with keep. Only their yes, sent as the choice "accept", writes the seed. Never decide, confirm, accept a risk or approve for them.

To have Ouroboros ask instead, send initial_context alone, and answer each prompt with session_id, prompt_id, and choice or answer. Mark an answer [from-user], [from-code] or [from-research]; the last two are facts, never requirements. If the user wants to stop early, send "[closure]".

End each message with the result's "next" line.`;

export function guideFor(idea: string | undefined): string {
  const opening = idea?.trim()
    ? `Interview me about this idea: ${idea}`
    : 'Ask me what I want to build, then interview me about it.';
  return `${GUIDE}\n\nI am the user. ${opening}`;
}
