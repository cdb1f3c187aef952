import type { JSX } from "react";

const PATHS = {
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  edit: "M4 20l1-4L16.5 4.5a2.1 2.1 0 0 1 3 3L8 19l-4 1ZM14.5 6.5l3 3",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
  load: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 15v4h14v-4",
  export: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 15v4h14v-4",
  reroll: "M19 12a7 7 0 1 1-2.2-5.1M19 3v5h-5",
  explode: "M12 4v10M12 19.5v.5",
  success: "M5 12.5 10 18 19 7",
  clamp: "M5 9h14M5 15h14",
  decides: "M7 8a5 5 0 1 1 8 4c-2 1.3-3 2-3 3.5M12 21v.5",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  newLine: "M9 10l-5 5 5 5M4 15h12a4 4 0 0 0 4-4V5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
