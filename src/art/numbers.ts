export const clamp = (value: number, least = 0, most = 1) => Math.min(most, Math.max(least, value));
export const lerp = (from: number, to: number, amount: number) => from + (to - from) * amount;
