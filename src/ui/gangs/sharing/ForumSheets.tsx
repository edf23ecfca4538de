export const ForumSheets = (_: { gang: unknown; fighters: unknown; rows?: number }) => null;
