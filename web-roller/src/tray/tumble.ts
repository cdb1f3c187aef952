// A throw, worked backwards from the pose in which it must end. Its randomness is only for show.

import { MathUtils, Quaternion, Vector3 } from "three";

const UP = new Vector3(0, 1, 0);

export const TUMBLE_SECONDS = 1.15;

export class Tumble {
  readonly #heading = new Vector3(1, 0, MathUtils.randFloat(-0.3, -0.05)).normalize();
  readonly #nudge = new Vector3(
    MathUtils.randFloatSpread(0.14),
    0,
    MathUtils.randFloatSpread(0.14),
  );
  readonly #roll = MathUtils.randFloat(2.6, 3.8) * Math.PI;
  readonly #twist = MathUtils.randFloatSpread(7);
  readonly #bounces = MathUtils.randFloat(2.4, 3.2);
  readonly #rest: Quaternion;

  constructor(rest: Quaternion) {
    const askew = new Quaternion().setFromAxisAngle(UP, MathUtils.randFloatSpread(0.55));
    this.#rest = askew.multiply(rest);
  }

  /**
   * The pose when `progress`, from 0 to 1, of a throw over `distance` to `place` is done. The
   * position's `y` is the gap between the floor and the die's lowest point.
   */
  at(progress: number, place: Vector3, distance: number): { position: Vector3; turn: Quaternion } {
    const left = 1 - MathUtils.clamp(progress / 0.82, 0, 1);
    const way = left ** 1.9;
    const position = place
      .clone()
      .add(this.#nudge)
      .addScaledVector(this.#heading, -distance * way);
    position.y = 2.4 * left ** 2.6 * Math.abs(Math.sin(left * this.#bounces * Math.PI));

    // It tips just past its last face, and rocks back.
    const settling = MathUtils.clamp((progress - 0.7) / 0.3, 0, 1);
    const rock = 0.2 * Math.sin(settling * 2 * Math.PI) * (1 - settling);
    const axle = UP.clone().cross(this.#heading);
    const turn = new Quaternion()
      .setFromAxisAngle(axle, rock - this.#roll * way)
      .multiply(new Quaternion().setFromAxisAngle(UP, this.#twist * way))
      .multiply(this.#rest);
    return { position, turn };
  }
}
