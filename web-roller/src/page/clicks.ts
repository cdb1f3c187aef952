/**
 * The first click of a double click may close an editor or a notice, and so move another control
 * under the pointer. The second click then does nothing.
 */
export function ignoreStrayClicks(): void {
  let first: Element | null = null;
  const guard = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest("button, a, li") : null;
    if (event.detail < 2) first = control;
    else if (control && control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}
