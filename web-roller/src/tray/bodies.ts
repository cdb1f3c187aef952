// The geometry of each kind of die.

import { LatheGeometry, Vector2, Vector3, type BufferGeometry } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import type { Kind } from "../dice/kinds";
import { SOLIDS, type Solid } from "../dice/solids";

export const TOKEN = { radius: 0.95, halfHeight: 0.15 };

const BEVEL = 0.095;

/**
 * The hull of the faces, each shrunk a little. A corner keeps the normal of its face, so faces
 * stay flat and the strips between them shade as if they were round.
 */
function bevelled({ faces }: Solid): BufferGeometry {
  const corners = faces.flatMap((face) =>
    face.corners.map((corner) => {
      const share = BEVEL * (face.corners.length === 3 ? 1.5 : 1.15);
      const point = corner.clone().lerp(face.centre, share / corner.distanceTo(face.centre));
      return { point, normal: face.normal };
    }),
  );
  const geometry = new ConvexGeometry(corners.map(({ point }) => point));
  const [positions, normals] = [geometry.getAttribute("position"), geometry.getAttribute("normal")];
  for (let index = 0; index < positions.count; index++) {
    const position = new Vector3().fromBufferAttribute(positions, index);
    const normal = corners.find(({ point }) => point.distanceTo(position) < 1e-4)?.normal;
    if (normal) normals.setXYZ(index, normal.x, normal.y, normal.z);
  }
  return geometry;
}

/** A counter with a raised rim. */
function token(): BufferGeometry {
  const { radius, halfHeight } = TOKEN;
  const half = [
    [0, halfHeight],
    [radius - 0.19, halfHeight],
    [radius - 0.17, halfHeight],
    [radius - 0.13, halfHeight + 0.04],
    [radius - 0.05, halfHeight + 0.04],
    [radius, halfHeight - 0.03],
  ].map(([x, y]) => new Vector2(x, y));
  const under = half.map(({ x, y }) => new Vector2(x, -y));
  return new LatheGeometry([...under, ...half.reverse()], 40);
}

const bodies = new Map<Kind, BufferGeometry>();

export function bodyOf(kind: Kind): BufferGeometry {
  const body = bodies.get(kind) ?? (kind === "token" ? token() : bevelled(SOLIDS[kind]));
  bodies.set(kind, body);
  return body;
}
