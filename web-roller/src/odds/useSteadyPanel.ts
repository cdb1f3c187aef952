// Keeps the page from moving under someone who is writing a roll or looking at one.

import { useEffect, useLayoutEffect, useRef, type RefObject } from "react";
import { reveal } from "../page/reveal";
import type { Roller } from "../rolls/useRoller";

/**
 * The panel grows as rolls and a sweep are added to it, which changes its `shape`, and may then pass
 * the edge of the screen. It is brought into view only for someone who is working in it, or who opened
 * a chart that has no roll. Call the result when the user works in the panel.
 */
export function useSteadyPanel(
  panel: RefObject<HTMLElement | null>,
  { draft, shown }: Roller,
  shape: string | false,
  hasChart: boolean,
): () => void {
  const isWatched = useRef(false);
  useEffect(() => {
    isWatched.current = shown === null && document.activeElement === document.body;
  }, [draft, shown]);
  useEffect(() => {
    if (shape && isWatched.current) reveal(panel.current);
  }, [panel, shape]);

  // Half-written text has no chart. The panel keeps its height meanwhile, or all above it would move.
  const height = useRef(0);
  useLayoutEffect(() => {
    const element = panel.current;
    if (!element) return;
    element.style.minHeight = !hasChart && shape && height.current ? `${height.current}px` : "";
    if (hasChart) height.current = element.getBoundingClientRect().height;
  });
  return () => (isWatched.current = true);
}
