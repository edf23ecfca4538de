/** The luminance that stands out equally from a white page and a black one. */
const MIDDLE = 0.2;
const WEIGHTS = [0.2126, 0.7152, 0.0722];
const GAMMA = 2.2;

/** A side's colour, made fit for a forum whose theme may be light or dark. */
export function forumColour(hex: string) {
  const light = [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** GAMMA);
  const luminance = light.reduce((total, share, channel) => total + share * WEIGHTS[channel], 0);
  const levelled = light.map((share) =>
    luminance > MIDDLE ? (share * MIDDLE) / luminance : share + ((1 - share) * (MIDDLE - luminance)) / (1 - luminance),
  );
  const bytes = levelled.map((share) => Math.round(share ** (1 / GAMMA) * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
