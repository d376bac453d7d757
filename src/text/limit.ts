/** The longest idea or answer, in characters. */
export const TEXT_LIMIT = 200_000;
