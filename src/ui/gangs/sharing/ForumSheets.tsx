export const ForumSheets = (_: object & { gang: unknown; fighters: unknown }) => null;
