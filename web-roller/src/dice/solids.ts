// The true solid of each die, and where its numerals are printed.

import { Line3, Matrix4, Quaternion, Vector3 } from "three";
import type { SolidKind } from "./kinds";
import { edgesOf, facesOf, type Polygon } from "./polyhedron";

interface Numeral {
  text: string;
  position: Vector3;
  /** Turns a square that faces +Z so that it lies on the face, upright. */
  turn: Quaternion;
  size: number;
  /** Turns the die so that this numeral is uppermost and reads towards +Z. */
  rest: Quaternion;
}

export interface Solid {
  vertices: Vector3[];
  faces: Polygon[];
  numerals: Numeral[];
}

const PHI = (1 + Math.sqrt(5)) / 2;

/** Every choice of signs and every rotation of the three coordinates, without repeats. */
function orbit(x: number, y: number, z: number): Vector3[] {
  const signs = (value: number): number[] => [value, -value];
  return signs(x)
    .flatMap((a) => signs(y).flatMap((b) => signs(z).map((c) => [a, b, c])))
    .flatMap(([a, b, c]) => [new Vector3(a, b, c), new Vector3(b, c, a), new Vector3(c, a, b)])
    .filter((point, index, all) => all.findIndex((other) => other.equals(point)) === index);
}

function trapezohedron(): Vector3[] {
  const step = Math.PI / 5;
  // The one height of the zigzag equator at which each kite is flat.
  const rise = (1 - Math.cos(step)) / (1 + Math.cos(step));
  const equator = Array.from({ length: 10 }, (_, index) => {
    return new Vector3(Math.cos(index * step), index % 2 ? rise : -rise, Math.sin(index * step));
  });
  return [...equator, new Vector3(0, 1, 0), new Vector3(0, -1, 0)];
}

/** The rotation that takes +Z to `normal` and +Y to `up`. */
function frame(normal: Vector3, up: Vector3): Quaternion {
  const basis = new Matrix4().makeBasis(up.clone().cross(normal), up, normal);
  return new Quaternion().setFromRotationMatrix(basis);
}

/** Takes a numeral's own frame to one that lies flat and reads towards +Z. */
export const FACE_UP = frame(new Vector3(0, 1, 0), new Vector3(0, 0, -1));

function resting(top: Vector3, away: Vector3): Quaternion {
  return FACE_UP.clone().multiply(frame(top, away).invert());
}

function inradius(face: Polygon): number {
  const nearest = (a: Vector3, b: Vector3): Vector3 =>
    new Line3(a, b).closestPointToPoint(face.centre, true, new Vector3());
  return Math.min(...edgesOf(face).map(([a, b]) => nearest(a, b).distanceTo(face.centre)));
}

/** A numeral points at the farthest corner of its face, or on a cube at a side. */
function upOf(face: Polygon, isSquare: boolean): Vector3 {
  const targets = edgesOf(face).map(([a, b]) => (isSquare ? a.clone().lerp(b, 0.5) : a.clone()));
  const spokes = targets.map((target) => target.sub(face.centre));
  return spokes
    .reduce((far, spoke) => (spoke.length() > far.length() + 1e-6 ? spoke : far))
    .normalize();
}

/** Opposite faces add up to one more than the number of sides, as on real dice. */
function faceNumerals(faces: Polygon[], scale: number, print: (face: number) => string): Numeral[] {
  const isOpposite = (a: Polygon, b: Polygon): boolean => a.normal.dot(b.normal) < -0.999;
  const half = faces.filter((face, index) => faces.slice(index).some((b) => isOpposite(face, b)));
  return faces.map((face) => {
    const pair = half.findIndex((other) => other === face || isOpposite(other, face));
    const isLow = half.includes(face) === (pair % 2 === 0);
    const up = upOf(face, faces.length === 6);
    return {
      text: print(isLow ? pair + 1 : faces.length - pair),
      position: face.centre,
      turn: frame(face.normal, up),
      size: scale * inradius(face),
      rest: resting(face.normal, up),
    };
  });
}

/** Seen from above, the faces of a level d4 are too steep to read. */
const LEAN_BACK = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), -0.35);

/** A d4 rests with a corner up, so each corner's number is on the three faces that meet there. */
function cornerNumerals(faces: Polygon[], vertices: Vector3[]): Numeral[] {
  return faces.flatMap((face) =>
    face.corners.map((corner) => {
      const top = corner.clone().normalize();
      return {
        text: String(vertices.indexOf(corner) + 1),
        position: face.centre.clone().lerp(corner, 0.38),
        turn: frame(face.normal, corner.clone().sub(face.centre).normalize()),
        size: 1.4 * inradius(face),
        rest: resting(
          top,
          face.normal.clone().projectOnPlane(top).normalize().negate(),
        ).premultiply(LEAN_BACK),
      };
    }),
  );
}

function solid(
  points: Vector3[],
  radius: number,
  numerals: (faces: Polygon[], vertices: Vector3[]) => Numeral[],
): Solid {
  const scale = radius / Math.max(...points.map((point) => point.length()));
  const vertices = points.map((point) => point.clone().multiplyScalar(scale));
  const faces = facesOf(vertices);
  return { vertices, faces, numerals: numerals(faces, vertices) };
}

const numbered =
  (scale: number, print: (face: number) => string = String) =>
  (faces: Polygon[]): Numeral[] =>
    faceNumerals(faces, scale, print);

const tenSided = (print?: (face: number) => string): Solid =>
  solid(trapezohedron(), 1.05, numbered(2.2, print));

const cube = orbit(1, 1, 1);

export const SOLIDS: Record<SolidKind, Solid> = {
  d4: solid(
    cube.filter(({ x, y, z }) => x * y * z > 0),
    1.3,
    cornerNumerals,
  ),
  d6: solid(cube, 1.12, numbered(1.9)),
  d8: solid(orbit(1, 0, 0), 1.12, numbered(2.05)),
  d10: tenSided(),
  d12: solid([...cube, ...orbit(0, 1 / PHI, PHI)], 1.02, numbered(1.75)),
  d20: solid(orbit(0, 1, PHI), 1.1, numbered(2.1)),
  tens: tenSided((face) => `${face % 10}0`),
  units: tenSided((face) => `${face % 10}`),
};

/** The rotation that brings `text` uppermost. */
export function restShowing(kind: SolidKind, text: string): Quaternion {
  const numeral = SOLIDS[kind].numerals.find((numeral) => numeral.text === text);
  if (!numeral) throw new Error(`a ${kind} has no face ${text}`);
  return numeral.rest.clone();
}
