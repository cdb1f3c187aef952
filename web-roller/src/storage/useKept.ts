// What one tab has in its fields. It outlasts a reload, and ends with the tab.

import { useEffect, useState, type Dispatch, type SetStateAction } from "react";
import { attemptStorage } from "./shelf";

/** Raise the number when the shape of anything that is kept changes. */
const PREFIX = "dicecore.tab.1.";

/** Like `useState`, for plain data. Where storage is full or turned off, it is just that. */
export function useKept<T>(key: string, initial: () => T): [T, Dispatch<SetStateAction<T>>] {
  const [value, setValue] = useState(
    () =>
      attemptStorage(() => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "") as T) ??
      initial(),
  );
  useEffect(() => {
    attemptStorage(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value)));
  }, [key, value]);
  return [value, setValue];
}
