/** The most bytes, with brotli, that the tests allow. */
export const BUDGETS = { firstResponse: 14_000, firstPage: 209_500, embed: 186_500 };
