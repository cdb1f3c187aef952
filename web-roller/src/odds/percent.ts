import { rounded } from "../page/words";

/** Only a certainty reads as 100%, and only an impossibility as 0%. */
export function percent(chance: number, isEstimate: boolean): string {
  if (chance < 0.0005 && (chance > 0 || isEstimate)) return "under 0.1%";
  if (chance > 0.9995 && (chance < 1 || isEstimate)) return "over 99.9%";
  return `${isEstimate ? "about " : ""}${rounded(chance * 100, 1)}%`;
}
