// Enters a move point by point, by walking the server's graph of stands.
import type { Stand, Step, View } from "./api";
import type { Layout } from "./layout";

export class Picker {
  /** The stands passed so far: the piece that was picked up, then each landing. */
  private trail: Stand[] = [];

  constructor(readonly view: View) {
    this.reset();
  }

  /** Lets go. A piece that alone can move stays picked up. */
  reset(): void {
    const pieces = this.choices(this.view.stands[0]);
    this.trail = !this.view.placing && pieces.length === 1 ? pieces : [];
  }

  get path(): string[] {
    return this.trail.map((stand) => stand.point ?? "");
  }

  get inChain(): boolean {
    return this.trail.length > 1;
  }

  /** The move that ends a chain of captures here, if it may end here. */
  get stop(): Step | undefined {
    return this.view.moves[this.trail.at(-1)?.move ?? -1];
  }

  /** Each point that may come next, with the best move that goes through it. */
  get targets(): Map<string, Step> {
    const targets = new Map<string, Step>();
    if (this.trail.length === 0 && !this.view.placing) return targets;
    for (const { point, best } of this.choices(this.here)) {
      const move = this.view.moves[best];
      if (point && move) targets.set(point, move);
    }
    return targets;
  }

  canLift(point: string): boolean {
    if (this.view.placing) return false;
    return this.inChain ? this.path.at(-1) === point : this.choice(this.view.stands[0], point) !== undefined;
  }

  /** Takes the next point. Returns the move once it is whole. */
  press(point: string): Step | undefined {
    const next = this.choice(this.here, point);
    if (next) {
      if (next.next.length === 0) return this.view.moves[next.best];
      this.trail.push(next);
      return undefined;
    }
    const again = this.path.at(-1) === point;
    if (this.inChain) return again ? this.stop : undefined;
    const piece = this.choice(this.view.stands[0], point);
    if (!piece) return this.onlyMoveTo(point);
    if (again) this.reset();
    else this.trail = [piece];
    return undefined;
  }

  /** The pieces as they stand part-way through the move. */
  applyTo(layout: Layout): Layout {
    const pieces = new Map(layout.pieces);
    const path = this.path;
    if (this.inChain) {
      for (const point of [path[0] ?? "", ...(this.here?.captured ?? [])]) pieces.delete(point);
    }
    if (this.inChain || this.view.placing) for (const point of path.slice(-1)) pieces.set(point, "fox");
    return { ...layout, pieces };
  }

  private onlyMoveTo(point: string): Step | undefined {
    const [from] = this.path;
    const moves = this.view.moves.filter(({ path }) => path.at(-1) === point && (!from || path[0] === from));
    this.reset();
    return moves.length === 1 ? moves[0] : undefined;
  }

  private get here(): Stand | undefined {
    return this.trail.at(-1) ?? this.view.stands[0];
  }

  private choices(stand: Stand | undefined): Stand[] {
    return stand?.next.flatMap((index) => this.view.stands[index] ?? []) ?? [];
  }

  private choice(stand: Stand | undefined, point: string): Stand | undefined {
    return this.choices(stand).find((next) => next.point === point);
  }
}
