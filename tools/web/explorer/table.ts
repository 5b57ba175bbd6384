// The board as the visitor handles it: what it shows of the session, and clicks, drags and keys.
import { isBest, type Step } from "./api";
import { Board, type Arrow, type Scene } from "./board";
import { button, byId, fill, html, svg, type Child } from "./dom";
import { paint } from "./editor";
import { layoutOf } from "./layout";
import { outcomeIcon } from "./marks";
import type { Session } from "./session";
import { outcomeText, valueText } from "./words";

const DRAG_PIXELS = 5;
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Table {
  private readonly root = byId<SVGSVGElement>("board");
  private board?: Board;
  /** The piece under a pressed pointer. `wasInHand`: it had been picked up before this press. */
  private grip?: { point: string; x: number; y: number; wasInHand: boolean; dragged: boolean };

  constructor(private readonly session: Session) {
    this.root.addEventListener("pointerdown", (event) => this.grab(event));
    this.root.addEventListener("pointermove", (event) => this.drag(event));
    this.root.addEventListener("pointerup", (event) => this.drop(event));
    this.root.addEventListener("pointercancel", () => this.drop());
    this.root.addEventListener("keydown", (event) => this.key(event));
    // A click leaves the arrow keys to the game's record, and a touch scrolls unless it holds a piece.
    this.root.addEventListener("mousedown", (event) => event.preventDefault());
    this.root.addEventListener("touchmove", (event) => this.grip && event.preventDefault(), {
      passive: false,
    });
  }

  draw(): void {
    if (this.board?.variant !== this.session.variant) this.board = new Board(this.root, this.session.variant);
    this.board.show(this.scene());
    fill(byId("prompt"), ...this.prompt());
  }

  preview(move?: Step): void {
    this.board?.showPreview(move);
  }

  private scene(): Scene {
    const { variant, step, picker, draft, mode, showsValues, visitorMayMove } = this.session;
    const still = { path: [], targets: new Map(), arrows: [] };
    if (mode === "edit" && draft) return { ...still, pieces: draft.pieces };
    const layout = layoutOf(variant, step.position);
    if (!picker || !visitorMayMove) return { ...still, pieces: layout.pieces, lastMove: step };

    const targets: Scene["targets"] = new Map();
    for (const [point, move] of picker.targets) {
      const shown = { value: move, best: isBest(picker.view, move), label: valueText(variant, move) };
      targets.set(point, showsValues ? shown : { best: false, label: "can go here" });
    }
    const { pieces } = picker.applyTo(layout);
    return { pieces, lastMove: step, path: picker.path, targets, arrows: this.arrows() };
  }

  private arrows(): Arrow[] {
    const { picker, match, ply, showsValues } = this.session;
    if (!picker || picker.inChain) return [];
    const { moves, placing, plies } = picker.view;
    if (!showsValues)
      return match?.hinted === ply ? moves.slice(0, 1).map((move) => ({ move, weight: "best" })) : [];
    if (placing || picker.path.length > 0) return [];
    return moves.map((move, rank) => {
      const best = rank === 0 && plies !== null;
      return { move, weight: move.mark === "blunder" ? "blunder" : best ? "best" : "sound" };
    });
  }

  private prompt(): Child[] {
    const { picker, variant, visitorMayMove, showsValues } = this.session;
    if (picker?.inChain && visitorMayMove) {
      const stop = picker.stop;
      const value = stop && showsValues ? ` (${valueText(variant, stop)})` : "";
      return [
        html("span", {}, stop ? "Jump on, or" : "The fox must jump on."),
        stop &&
          button({ id: "stop-chain", class: "primary" }, () => this.session.play(stop), `Stop here${value}`),
        button({ id: "cancel-chain" }, () => this.letGo(), "Cancel"),
      ];
    }
    if (picker?.view.placing && visitorMayMove) {
      const which =
        variant.foxes === 1 ? "the fox" : picker.path.length > 0 ? "the second fox" : "the first fox";
      return [html("b", {}, `Place ${which}.`), ...this.legend()];
    }
    return this.legend();
  }

  private legend(): Child[] {
    if (!this.session.showsValues || !this.session.view) return [];
    const { variant } = this.session;
    const winners = ["geese", "draw", "fox"] as const;
    const keys = winners.map((winner) => html("span", {}, outcomeIcon(winner), outcomeText(variant, winner)));
    const hollow = svg(
      "svg",
      { class: "arrow-key", viewBox: "-2 -16 28 32" },
      svg("path", { d: "M24 0L0-14l5 14l-5 14z" }),
    );
    return [
      ...keys,
      this.arrows().some((arrow) => arrow.weight === "blunder") && html("span", {}, hollow, "blunder"),
      variant.fort.length > 0 && html("span", {}, html("i", { class: "fort-key" }), "fort"),
    ];
  }

  private press(point: string): boolean {
    const { picker, mode, visitorMayMove } = this.session;
    if (mode === "edit") paint(this.session, point);
    if (!picker || !visitorMayMove) return false;
    const move = picker.press(point);
    if (move) void this.session.play(move);
    else this.draw();
    return move !== undefined;
  }

  letGo(): void {
    this.session.picker?.reset();
    this.draw();
  }

  private grab(event: PointerEvent): void {
    const point = this.board?.pointUnder(event);
    if (!point || event.button !== 0) return;
    const { picker, visitorMayMove } = this.session;
    const lifts = visitorMayMove && picker?.canLift(point);
    const wasInHand = picker?.path.at(-1) === point;
    if (!lifts || !wasInHand) this.press(point);
    if (!lifts) return;
    this.grip = { point, x: event.clientX, y: event.clientY, wasInHand, dragged: false };
    this.root.setPointerCapture(event.pointerId);
  }

  private drag(event: PointerEvent): void {
    if (!this.grip) return;
    this.grip.dragged ||= Math.hypot(event.clientX - this.grip.x, event.clientY - this.grip.y) > DRAG_PIXELS;
    if (this.grip.dragged) this.board?.carry(this.grip.point, event);
  }

  private drop(event?: PointerEvent): void {
    const grip = this.grip;
    if (!grip) return;
    this.grip = undefined;
    const point = event && this.board?.pointUnder(event);
    const meant = point === grip.point ? grip.wasInHand && !grip.dragged : grip.dragged;
    if (!(point && meant && this.press(point))) this.board?.carry(grip.point);
  }

  private key(event: KeyboardEvent): void {
    const point = (event.target as SVGElement).dataset.point;
    const direction = DIRECTIONS[event.key];
    if (!point) return;
    if (direction) this.board?.focusNext(point, ...direction);
    else if (event.key === "Enter" || event.key === " ") this.press(point);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
