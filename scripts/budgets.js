/** The most bytes, with brotli, that the tests allow. */
export const BUDGETS = { firstResponse: 14_000, firstPage: 213_000, embed: 187_000 };
