/** Scrolls no further than it takes to bring an element into view. It also serves as a `ref`. */
export function reveal(element: Element | null | undefined): void {
  element?.scrollIntoView({ block: "nearest" });
}
