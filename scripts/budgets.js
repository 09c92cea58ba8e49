/** The most bytes, with brotli, that the tests allow. */
export const BUDGETS = { firstResponse: 14_000, firstPage: 153_000, embed: 130_500 };
