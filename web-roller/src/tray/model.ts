// One die in the scene: its body, its numerals, and its shadow.

import {
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Quaternion,
  Vector3,
  type Texture,
} from "three";
import { COLOURS } from "../dice/kinds";
import { FACE_UP, SOLIDS } from "../dice/solids";
import { bodyOf, TOKEN } from "./bodies";
import { isDimmed, type Piece } from "./pieces";
import { lettering, softDisc } from "./textures";

type Decal = Mesh<PlaneGeometry, MeshBasicMaterial>;

const SQUARE = new PlaneGeometry(1, 1);
const DISC = softDisc();
const DIMMED = new Color("#1d4341");
/** The numerals of the solids, which every die shares. */
const numerals = new Map<string, Texture>();

function decal(map: Texture, color: string, turn: Quaternion, size: number): Decal {
  const mesh = new Mesh(
    SQUARE,
    new MeshBasicMaterial({ map, color, transparent: true, depthWrite: false }),
  );
  mesh.quaternion.copy(turn);
  mesh.scale.setScalar(size);
  return mesh;
}

export class Model extends Group {
  readonly #piece: Piece;
  readonly #body;
  readonly #numerals: Decal[] = [];
  readonly #ownTextures: Texture[] = [];
  readonly #shadow = decal(DISC, "#000d0c", FACE_UP, 1);
  readonly #glow = decal(DISC, "#ffc24d", FACE_UP, 3.7);

  constructor(piece: Piece) {
    super();
    this.#piece = piece;
    this.#body = new Mesh(bodyOf(piece.kind), new MeshPhongMaterial({ shininess: 55 }));
    this.#shadow.renderOrder = -1;
    this.#glow.renderOrder = -2;
    this.add(this.#body, this.#shadow);
    if (piece.fate === "exploded") this.add(this.#glow);

    if (piece.kind === "token") {
      const [face, caption] = [lettering(piece.text), lettering(piece.caption)];
      this.#ownTextures.push(face, caption);
      const top = (z: number): Vector3 => new Vector3(0, TOKEN.halfHeight, z);
      this.#numerals.push(this.#print(face, top(piece.caption ? -0.12 : 0), FACE_UP, 1.2));
      this.#print(
        caption,
        top(0.48),
        FACE_UP,
        Math.min(0.9, Math.max(0.45, 0.15 * piece.caption.length)),
      );
      return;
    }
    const canBeMisread = SOLIDS[piece.kind].faces.length > 8;
    for (const { text, position, turn, size } of SOLIDS[piece.kind].numerals) {
      const isUnderlined = canBeMisread && (text === "6" || text === "9");
      const key = text + (isUnderlined ? "_" : "");
      const texture = numerals.get(key) ?? lettering(text, isUnderlined);
      numerals.set(key, texture);
      this.#numerals.push(this.#print(texture, position, turn, size));
    }
  }

  /** `position.y` is the gap under the die's lowest point. */
  pose(position: Vector3, turn: Quaternion): void {
    const down = new Vector3(0, -1, 0).applyQuaternion(turn.clone().invert());
    const reach =
      this.#piece.kind === "token"
        ? TOKEN.radius * Math.hypot(down.x, down.z) + TOKEN.halfHeight * Math.abs(down.y)
        : Math.max(...SOLIDS[this.#piece.kind].vertices.map((vertex) => vertex.dot(down)));
    const height = position.y + reach;
    this.position.set(position.x, 0, position.z);
    this.#body.position.y = height;
    this.#body.quaternion.copy(turn);
    this.#shadow.position.set(0.32 * height, 0, 0.22 * height);
    this.#shadow.scale.setScalar(3.3 + 0.5 * position.y);
    this.#shadow.material.opacity = 0.85 / (1 + position.y);
  }

  /**
   * As `landed` goes from 0 to 1 the other numerals recede, so that the result stands out. As
   * `judged` does, a die that does not count dims.
   */
  shade(landed: number, judged: number): void {
    const { body, ink } = COLOURS[this.#piece.kind];
    const dim = isDimmed(this.#piece) ? judged : 0;
    this.#body.material.color.set(body).lerp(DIMMED, 0.95 * dim);
    this.#body.material.specular.setScalar(0.055 * (1 - 0.85 * dim));
    this.#glow.material.opacity = 0.8 * landed;
    for (const { material } of this.#numerals) {
      const isResult = material.map?.name === this.#piece.text;
      material.color.set(ink).lerp(new Color("#b7ccc8"), dim);
      material.opacity = MathUtils.lerp(1, isResult ? 1 : 0.3, landed) * (1 - 0.3 * dim);
    }
  }

  /** Reads the die as a player would: by whichever numeral is highest in the scene. */
  read(): string {
    const height = (numeral: Decal): number => numeral.getWorldPosition(new Vector3()).y;
    const top = this.#numerals.reduce((a, b) => (height(b) > height(a) ? b : a));
    return top.material.map?.name ?? "";
  }

  /** Materials are left to the collector: disposing of them would discard their shared shaders. */
  release(): void {
    for (const texture of this.#ownTextures) texture.dispose();
    this.removeFromParent();
  }

  #print(texture: Texture, position: Vector3, turn: Quaternion, size: number): Decal {
    const mesh = decal(texture, COLOURS[this.#piece.kind].ink, turn, size);
    mesh.position.set(0, 0, 0.006).applyQuaternion(turn).add(position);
    this.#body.add(mesh);
    return mesh;
  }
}
