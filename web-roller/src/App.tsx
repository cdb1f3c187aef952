import type { JSX } from "react";
import { History } from "./history/History";
import { Guide } from "./notation/Guide";
import { NotationBox, PLACEHOLDER } from "./notation/NotationBox";
import { OddsPanel } from "./odds/OddsPanel";
import { NO_STUDY } from "./odds/study";
import { useBench, type Bench } from "./odds/useBench";
import { Header } from "./page/Header";
import { Toasts, useNotices } from "./page/Toast";
import { linkTo } from "./rolls/link";
import { differing, only } from "./rolls/roll";
import { useRoller, type Roller } from "./rolls/useRoller";
import { SavedRolls } from "./saved/SavedRolls";
import { SavedStrip } from "./saved/SavedStrip";
import { StorageWarnings } from "./storage/StorageWarnings";
import { TableList } from "./tables/TableList";
import { TableView } from "./tables/TableView";
import { useTables } from "./tables/useTables";
import { Tray } from "./tray/Tray";

/** While the tray and the chart are of the same roll, one link brings back both. */
function linksOf(
  { draft, shown, variables: given }: Roller,
  bench: Bench,
): Record<"tray" | "chart", string> {
  const [roll, variables] = [shown?.roll, only(bench.variables, given)];
  const notation = draft.notation || PLACEHOLDER.text;
  const isSame =
    roll?.notation === notation && Object.keys(differing(roll.variables, variables)).length === 0;
  const { name, seed } = isSame ? roll : { name: draft.name, seed: null };
  const chart = linkTo({ name, notation, variables, seed, study: bench.study });
  return { chart, tray: roll && !isSame ? linkTo({ ...roll, study: NO_STUDY }) : chart };
}

export function App(): JSX.Element {
  const notices = useNotices();
  const { notify } = notices;
  const roller = useRoller(notify);
  const bench = useBench(roller);
  const { draft, shown } = roller;
  const tables = useTables(draft, notify);
  const links = linksOf(roller, bench);
  return (
    <>
      <Header seed={roller.seed} refusal={roller.seedRefusal} onSeed={roller.setSeed} />
      <StorageWarnings />
      <main>
        <div className="table">
          {tables.open ? (
            <TableView key={tables.open.id} tables={tables} open={tables.open} roller={roller} />
          ) : (
            <>
              <Tray
                shown={shown}
                link={links.tray}
                notify={notify}
                onQuickRoll={roller.quickRoll}
              />
              <SavedStrip currentId={draft.follows?.id ?? null} onRoll={roller.choose} />
              <NotationBox roller={roller} parsed={bench.parsed} names={bench.variables} />
              <OddsPanel roller={roller} bench={bench} link={links.chart} notify={notify} />
            </>
          )}
        </div>
        <History currentId={shown?.id ?? null} onRecall={roller.recall} onClear={roller.clear} />
        <div className="library">
          <div>
            <SavedRolls
              notation={draft.notation}
              notify={notify}
              onRoll={roller.choose}
              takeTables={tables.takeFiles}
            />
            <TableList tables={tables} />
          </div>
          <Guide onRoll={roller.choose} />
        </div>
      </main>
      <Toasts notices={notices} />
    </>
  );
}
