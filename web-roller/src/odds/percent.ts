import { rounded } from "../page/words";

/** Rarer chances would all look alike as percentages. */
const RARE = 0.001;
/** With explosions, rarer chances than this are lost in the tail that the odds leave out. */
export const LEAST_KNOWN = 1e-10;

/** "1 in 46,700", to three digits. */
function oneIn(chance: number): string {
  const notation = chance < 1e-14 ? "scientific" : "standard";
  const count = (1 / chance).toLocaleString("en", { notation, maximumSignificantDigits: 3 });
  return `1 in ${count.replace("E", "×10^")}`;
}

/** Only a certainty reads as 100%, and only an impossibility as 0%. */
export function percent(chance: number, isEstimate: boolean): string {
  if (isEstimate) {
    if (chance < RARE) return chance > Number.MIN_VALUE ? `about ${oneIn(chance)}` : "under 0.1%";
    return chance > 1 - RARE ? "over 99.9%" : `about ${rounded(chance * 100, 1)}%`;
  }
  if (chance > 0 && chance < RARE) {
    return Number.isFinite(1 / chance) ? oneIn(chance) : `under ${oneIn(LEAST_KNOWN)}`;
  }
  if (chance < 1 && chance > 1 - RARE) {
    return 1 - chance < LEAST_KNOWN ? "over 99.9999%" : `all but ${oneIn(1 - chance)}`;
  }
  return `${rounded(chance * 100, 1)}%`;
}
