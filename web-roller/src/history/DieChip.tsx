import type { RolledDie } from "dicecore";
import type { JSX } from "react";
import { FlatDie } from "../dice/FlatDie";
import { kindOf } from "../dice/kinds";
import { isUnused, partOf, type Cluster, type Part, type Played } from "../dice/parts";
import { Icon, type IconName } from "../page/Icon";
import { describeDie } from "../rolls/speech";
import { meaningOf } from "../rolls/values";

const EVENTS: [keyof RolledDie, IconName][] = [
  ["isRerolled", "reroll"],
  ["isExploded", "explode"],
  ["isExtra", "add"],
  ["isClamped", "clamp"],
];

function iconsOf({ verdict, decides }: Part): IconName[] {
  const icons: IconName[] = verdict ? [verdict === "success" ? "success" : "close"] : [];
  return decides ? [...icons, "decides"] : icons;
}

function Marks({ icons }: { icons: IconName[] }): JSX.Element {
  return (
    <span className="marks">
      {icons.map((icon) => (
        <span key={icon} data-mark={icon}>
          <Icon name={icon} />
        </span>
      ))}
    </span>
  );
}

/** One die with its shape, its value and a badge for each thing that happened to it. */
function DieChip({ played, icons = [] }: { played: Played; icons?: IconName[] }): JSX.Element {
  const { die, term } = played;
  const words = describeDie(die, term);
  const events = EVENTS.filter(([event]) => die[event]).map(([, icon]) => icon);
  return (
    <span
      className={isUnused(die) ? "chip dimmed" : "chip"}
      role="img"
      aria-label={words}
      title={words}
    >
      <FlatDie kind={kindOf(term)} text={meaningOf(die, term) ?? die.exact} />
      <Marks icons={[...events, ...icons]} />
    </span>
  );
}

/** A die, or the dice of an entry that is counted, marked with the part that it played. */
export function Chips({ cluster }: { cluster: Cluster }): JSX.Element {
  const [[first], part] = [cluster, partOf(cluster)];
  return (
    <span className="cluster" data-joined={first.entry !== undefined}>
      {part.change && <span>−</span>}
      {first.entry ? (
        <>
          {cluster.map((played) => (
            <DieChip key={played.die.index} played={played} />
          ))}
          <span className="chip">
            = {first.entry.exact} <Marks icons={iconsOf(part)} />
          </span>
        </>
      ) : (
        <DieChip played={first} icons={iconsOf(part)} />
      )}
    </span>
  );
}
