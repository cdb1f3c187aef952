import type { JSX } from "react";
import { oneLine } from "../rolls/roll";
import { saved, type SavedRoll } from "../storage/records";
import { useShelf } from "../storage/shelf";

const MOST_SHOWN = 100;

interface Props {
  /** The saved roll that is in the box. */
  currentId: string | null;
  onRoll: (roll: SavedRoll) => void;
}

function centre(button: HTMLElement | null): void {
  const strip = button?.parentElement;
  if (!button || !strip) return;
  const left = button.offsetLeft - strip.scrollLeft;
  // One that is in view stays where the finger is.
  if (left < 0 || left + button.offsetWidth > strip.clientWidth) {
    strip.scrollLeft = button.offsetLeft - (strip.clientWidth - button.offsetWidth) / 2;
  }
}

/** Saved rolls within reach of the tray, for screens on which their list is far below it. */
export function SavedStrip({ currentId, onRoll }: Props): JSX.Element | null {
  const items = useShelf(saved).items.filter(
    ({ id }, index) => index < MOST_SHOWN || id === currentId,
  );
  if (items.length === 0) return null;
  return (
    <div className="strip" role="group" aria-label="Roll a saved roll">
      {items.map(({ id, value }) => (
        <button
          key={id}
          ref={id === currentId ? centre : null}
          aria-current={id === currentId}
          onClick={() => onRoll(value)}
        >
          <bdi>{value.name ?? oneLine(value.notation)}</bdi>
        </button>
      ))}
    </div>
  );
}
