/**
 * Kept free for the reply, and for the exchange that repairs it. A specification takes up to about 4,000
 * tokens, but a small model must keep most of its context for the input.
 */
export const REPLY_TOKENS = { least: 800, most: 5000, share: 1 / 5 };

const withinReplyBounds = (tokens: number) =>
  Math.min(Math.max(Math.ceil(tokens), REPLY_TOKENS.least), REPLY_TOKENS.most);

export const replyTokensIn = (context: number) => withinReplyBounds(context * REPLY_TOKENS.share);

/** The least context that holds a request of this size, and its reply. */
export const contextFor = (tokens: number) =>
  tokens + withinReplyBounds((tokens * REPLY_TOKENS.share) / (1 - REPLY_TOKENS.share));
