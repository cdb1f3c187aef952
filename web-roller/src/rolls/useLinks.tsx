import { useEffect, useEffectEvent, useState } from "react";
import { Problem } from "../page/Problem";
import type { Notify } from "../page/Toast";
import { readLink, type Linked } from "./link";
import { attempt } from "./refusal";

/** Gives `open` the link that the page was opened with, and each later one. `open` may refuse it. */
export function useLinks(open: (linked: Linked) => void, notify: Notify): void {
  const [opened, setOpened] = useState(0);
  const followLink = useEffectEvent(() => {
    const { value: stray, refusal } = attempt(() => {
      const read = readLink(location.hash);
      if (!read) return "";
      open(read.linked);
      setOpened((count) => count + 1);
      return read.stray.trim();
    });
    if (stray) notify({ content: `The link had “${stray}” after its end, which was left out.` });
    if (!refusal) return;
    notify({
      content: (
        <>
          This link cannot be replayed. <Problem refusal={refusal} />
        </>
      ),
    });
  });

  // The address must not go on naming this roll after later ones. It is cleared only as the link's
  // work is stored, so that a reload finds one or the other.
  useEffect(() => {
    if (opened) history.replaceState(null, "", location.pathname + location.search);
  }, [opened]);

  useEffect(() => {
    const follow = (): void => followLink();
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
}
