const ANSWERS = [
  'When a customer pays for an order, its status becomes paid.',
  'When the bank declines a card, the checkout page shows the reason.',
  'When a refund is granted, the shop emails a credit note.',
  'When the basket is empty, the server responds with 400.',
  'When staff open the daily report, it lists each sale once.',
  'When a voucher has expired, the price stays unchanged.',
  'When a parcel ships, the courier gets its tracking number.',
];

/** A specific and checkable sentence, for a test that must get past an open question whatever it asks. */
export const plainAnswer = (turn: number) => ANSWERS[turn % ANSWERS.length];

/** The first option, or else a plain answer. */
export function carryOn({ kind, choices: [first] }: { kind: string; choices: any[] }, turn: number) {
  return first.aside && (kind === 'question' || kind === 'text')
    ? { text: plainAnswer(turn) }
    : { choice: first.id };
}

/** The same, as the flags of `reply`. */
export function flagsToCarryOn(prompt: { id: string; kind: string; choices: any[] }, turn: number) {
  const { text, choice } = carryOn(prompt, turn);
  return ['--prompt', prompt.id, ...(text ? ['--text', text] : ['--choice', choice])];
}
