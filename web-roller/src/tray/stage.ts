// The WebGL tray. It draws only while something moves.

import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Plane,
  Quaternion,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
  type Vector3Tuple,
} from "three";
import { restShowing } from "../dice/solids";
import { Model } from "./model";
import type { Piece } from "./pieces";
import { NUMERAL_FONT } from "./textures";
import { Tumble, TUMBLE_SECONDS } from "./tumble";

const FIELD_OF_VIEW = 20;
const TILT = MathUtils.degToRad(18);
/** The width of one die's place, and the height of its centre. */
const [CELL, CENTRE] = [2.55, 0.6];
const WAVE_SECONDS = 0.65;
/** Longer chains come in together, so that no throw drags on. */
const LAST_WAVE = 4;
const FADE_SECONDS = 0.25;

interface Thrown {
  piece: Piece;
  model: Model;
  tumble: Tumble;
  /** When it enters, in seconds from the start. */
  delay: number;
}

function light(color: string, intensity: number, position: Vector3Tuple): DirectionalLight {
  const lamp = new DirectionalLight(color, intensity);
  lamp.position.set(...position);
  return lamp;
}

export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #area: HTMLElement;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly #observer = new ResizeObserver(() => this.#requestFrame());
  #dice: Thrown[] = [];
  /** When the throw began. It is `null` until the first frame, which may be slow to come. */
  #start: number | null = null;
  #frame = 0;
  #size = "";
  #onRest: ((faces: string[]) => void) | null = null;

  /** Dice cross all of `canvas`, and come to rest on each `.piece` in `area`. It throws without WebGL. */
  static async open(canvas: HTMLCanvasElement, area: HTMLElement): Promise<Stage> {
    // If the font fails, the numerals are painted in the fallback.
    await document.fonts.load(`700 1em ${NUMERAL_FONT}`, "0").catch(() => []);
    return new Stage(canvas, area);
  }

  private constructor(canvas: HTMLCanvasElement, area: HTMLElement) {
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.#area = area;
    this.#scene.add(
      new HemisphereLight("#ffffff", "#1c4a48", 1.15),
      light("#fff6e8", 2.3, [-0.55, 1, 0.12]),
      light("#bfe3ff", 0.55, [1, 0.25, -0.6]),
      light("#ffffff", 0.6, [0.1, 0.2, 1]),
    );
    this.#observer.observe(area);
    this.#observer.observe(canvas);
  }

  /** Replaces the dice. `onRest` is given the numeral that is uppermost on each. */
  show(pieces: Piece[], isAnimated: boolean, onRest: (faces: string[]) => void): void {
    for (const { model } of this.#dice) model.release();
    this.#dice = pieces.map((piece, index) => {
      const rest = piece.kind === "token" ? new Quaternion() : restShowing(piece.kind, piece.text);
      // Those with farthest to go leave first, so that few paths cross.
      const stagger = Math.min(0.3, 0.05 * pieces.length) * (1 - (index + 1) / pieces.length);
      const delay = Math.min(piece.wave, LAST_WAVE) * WAVE_SECONDS + stagger;
      const model = new Model(piece);
      this.#scene.add(model);
      return { piece, model, tumble: new Tumble(rest), delay };
    });
    this.#start = isAnimated ? null : -Infinity;
    this.#onRest = onRest;
    this.#requestFrame();
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    this.#observer.disconnect();
    this.#renderer.dispose();
  }

  #requestFrame(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame((now) => this.#draw(now));
  }

  #draw(now: number): void {
    const seconds = (now - (this.#start ??= now)) / 1000;
    const end = Math.max(0, ...this.#dice.map(({ delay }) => delay)) + TUMBLE_SECONDS;
    const fade = (until: number): number =>
      MathUtils.smoothstep(seconds, until - FADE_SECONDS, until);
    const { places, width } = this.#frameDice();
    this.#dice.forEach(({ piece, model, tumble, delay }, index) => {
      const place = places[index] ?? new Vector3();
      const progress = Math.min(1, (seconds - delay) / TUMBLE_SECONDS);
      const { position, turn } = tumble.at(progress, place, place.x + width / 2 + 2.5);
      const landed = fade(delay + TUMBLE_SECONDS);
      model.visible = progress >= 0;
      model.pose(position, turn);
      model.shade(landed, piece.fate === "rerolled" ? landed : fade(end));
    });
    this.#renderer.render(this.#scene, this.#camera);
    if (seconds < end) return this.#requestFrame();
    this.#onRest?.(this.#dice.map(({ model }) => model.read()));
    this.#onRest = null;
  }

  /** Fits the canvas and the camera to the page, and gives the places and the floor's width. */
  #frameDice(): { places: Vector3[]; width: number } {
    const whole = this.#renderer.domElement.getBoundingClientRect();
    const area = this.#area.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, 2);
    const size = [whole.width, whole.height, ratio].join();
    if (size !== this.#size) this.#renderer.setDrawingBufferSize(whole.width, whole.height, ratio);
    this.#size = size;

    const cells = [...this.#area.querySelectorAll(".piece")].map((cell) =>
      cell.getBoundingClientRect(),
    );
    const depth = (CELL * area.height) / (cells[0]?.height ?? area.height);
    const distance = depth / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) + CENTRE;
    const camera = this.#camera;
    camera.position.set(0, CENTRE + distance * Math.cos(TILT), distance * Math.sin(TILT));
    camera.lookAt(0, CENTRE, 0);
    [camera.near, camera.far] = [distance / 3, distance * 2];
    const [left, top] = [whole.left - area.left, whole.top - area.top];
    camera.setViewOffset(area.width, area.height, left, top, whole.width, whole.height);
    camera.updateMatrixWorld();
    const [caster, level] = [new Raycaster(), new Plane(new Vector3(0, 1, 0), -CENTRE)];
    const places = cells.map(({ x, y, width, height }) => {
      const across = (x + width / 2 - whole.left) / whole.width;
      const down = (y + height / 2 - whole.top) / whole.height;
      caster.setFromCamera(new Vector2(2 * across - 1, 1 - 2 * down), camera);
      return (caster.ray.intersectPlane(level, new Vector3()) ?? new Vector3()).setY(0);
    });
    return { places, width: (depth * whole.width) / area.height };
  }
}
