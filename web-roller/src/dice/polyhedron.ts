import { Vector3 } from "three";

export interface Polygon {
  /** Anticlockwise, seen from outside. */
  corners: Vector3[];
  centre: Vector3;
  normal: Vector3;
}

const EPSILON = 1e-6;

/** The faces of the convex solid that has these vertices and surrounds the origin. */
export function facesOf(vertices: Vector3[]): Polygon[] {
  const faces: Polygon[] = [];
  for (const [a, b, c] of triples(vertices)) {
    const normal = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
    if (normal.dot(a) < 0) normal.negate();
    const height = (vertex: Vector3): number => normal.dot(vertex) - normal.dot(a);
    const isOutermost = vertices.every((vertex) => height(vertex) < EPSILON);
    if (isOutermost && !faces.some((face) => face.normal.distanceTo(normal) < EPSILON)) {
      const corners = vertices.filter((vertex) => height(vertex) > -EPSILON);
      faces.push(polygon(corners, normal, a));
    }
  }
  return faces;
}

/** Each side of a face, as the two corners that it joins. */
export function edgesOf({ corners }: Polygon): [Vector3, Vector3][] {
  return corners.map((corner, index) => [corner, corners[index + 1] ?? corners[0] ?? corner]);
}

function* triples<T>(items: T[]): Generator<[T, T, T]> {
  for (const [first, a] of items.entries()) {
    const rest = items.slice(first + 1);
    for (const [second, b] of rest.entries()) {
      for (const c of rest.slice(second + 1)) yield [a, b, c];
    }
  }
}

function polygon(corners: Vector3[], normal: Vector3, first: Vector3): Polygon {
  const centre = corners.reduce((sum, corner) => sum.add(corner), new Vector3());
  centre.divideScalar(corners.length);
  const across = first.clone().sub(centre);
  const along = normal.clone().cross(across);
  const angle = (corner: Vector3): number => {
    const spoke = corner.clone().sub(centre);
    return Math.atan2(spoke.dot(along), spoke.dot(across));
  };
  return { corners: corners.sort((a, b) => angle(a) - angle(b)), centre, normal };
}
