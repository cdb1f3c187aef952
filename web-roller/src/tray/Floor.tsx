import { useEffect, useLayoutEffect, useMemo, useRef, useState, type JSX } from "react";
import { FlatDie } from "../dice/FlatDie";
import { Icon } from "../page/Icon";
import { prefersStillness } from "../page/motion";
import { fit } from "./fit";
import { isDimmed, type Handful, type Piece, type Thrown } from "./pieces";
import type { Stage } from "./stage";

interface Props {
  /** A new array is a new throw. */
  heaps: Handful["heaps"];
  isThrown: boolean;
}

/**
 * The dice, in WebGL where there is any and flat where there is not. The flat ones are always in
 * the page: over WebGL they are hidden, give each solid its place, and note what it shows at rest.
 */
export function Floor({ heaps, isThrown }: Props): JSX.Element {
  const pieces = useMemo(
    () => heaps.flatMap(({ dice }) => dice.flatMap((die) => die.pieces)),
    [heaps],
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const area = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage | "loading" | "flat">("loading");
  const [rest, setRest] = useState<{ pieces: Piece[]; faces: string[] } | null>(null);

  useLayoutEffect(() => {
    const floor = area.current;
    if (!floor) return;
    fit(floor);
    const observer = new ResizeObserver(() => fit(floor));
    observer.observe(floor);
    return () => observer.disconnect();
  }, [heaps]);

  useEffect(() => {
    const [surface, floor] = [canvas.current, area.current];
    if (!surface || !floor) return;
    const flatten = (): void => setStage("flat");
    surface.addEventListener("webglcontextlost", flatten);
    // The renderer is half of the page's code, and no result has to wait for it.
    const opening = import("./stage").then(({ Stage }) => Stage.open(surface, floor));
    opening.then(setStage, flatten);
    return () => {
      surface.removeEventListener("webglcontextlost", flatten);
      opening.then((opened) => opened.close(), flatten);
    };
  }, []);

  useEffect(() => {
    if (typeof stage === "string") return;
    stage.show(pieces, isThrown && !prefersStillness(), (faces) => setRest({ pieces, faces }));
  }, [stage, pieces, isThrown]);

  const faces = rest?.pieces === pieces ? rest.faces : null;
  const uppermost = new Map(faces?.map((face, index) => [pieces[index], face]));
  const isMany = pieces.length > 12;
  // There is room to put the mark of a die that decides into words only once, and only among few dice.
  const explained = !isMany && heaps.flatMap(({ dice }) => dice).find(({ decides }) => decides);
  const state = typeof stage === "string" ? stage : faces ? "resting" : "tumbling";
  return (
    <>
      <canvas ref={canvas} hidden={stage === "flat"} aria-hidden="true" />
      <div ref={area} className="floor" data-state={state} data-many={isMany} aria-hidden="true">
        <div className="heaps">
          {heaps.map(({ total, dice }, index) => (
            <span key={index} className={total === null ? undefined : "heap"}>
              {dice.map((die, index) => (
                <Die key={index} die={die} uppermost={uppermost} isExplained={die === explained} />
              ))}
              {total !== null && <bdi className="heap-total">{total}</bdi>}
            </span>
          ))}
        </div>
      </div>
    </>
  );
}

interface DieProps {
  die: Thrown;
  uppermost: ReadonlyMap<Piece | undefined, string>;
  isExplained: boolean;
}

function Die({ die, uppermost, isExplained }: DieProps): JSX.Element {
  const { pieces, worth, verdict, decides } = die;
  return (
    <span className="thrown" data-joined={pieces.length > 1}>
      {pieces.map((piece, index) => (
        <span
          key={index}
          className={isDimmed(piece) ? "piece dimmed" : "piece"}
          data-wave={piece.wave}
          data-uppermost={uppermost.get(piece)}
        >
          <FlatDie kind={piece.kind} text={piece.text} />
        </span>
      ))}
      {(worth || verdict || decides) && (
        <span
          className="tag"
          data-verdict={verdict}
          data-decides={decides}
          data-dropped={pieces.every(isDimmed)}
        >
          {worth}
          {verdict && <Icon name={verdict === "success" ? "success" : "close"} />}
          {decides && <Icon name="decides" />}
          {isExplained && "decides"}
        </span>
      )}
    </span>
  );
}
