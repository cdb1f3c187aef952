// The page lays the dice out, and the WebGL tray draws each solid over its place.

/** The width of one die's place, in pixels. */
const [SMALLEST, LARGEST] = [16, 168];
/** One die takes no more than this share of the floor's height. */
const LARGEST_SHARE = 0.7;

/** Sets `--cell` to the largest size at which the contents of `floor` fit inside it. */
export function fit(floor: HTMLElement): void {
  const contents = floor.firstElementChild;
  if (!contents) return;
  const fits = (size: number): boolean => {
    floor.style.setProperty("--cell", `${size}px`);
    return contents.clientHeight <= floor.clientHeight && contents.scrollWidth <= floor.clientWidth;
  };
  let [low, high] = [SMALLEST, Math.min(LARGEST, floor.clientHeight * LARGEST_SHARE)];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(Math.floor(low));
}
