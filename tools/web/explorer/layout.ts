// A printed position as pieces on named points, and back.
import type { BoardPoint, Side, Variant } from "./api";

export interface Layout {
  pieces: Map<string, Side>;
  toMove: Side;
}

function rowsFromTop({ board }: Pick<Variant, "board">): BoardPoint[][] {
  const rows = Array.from({ length: board.ranks }, (_, rank) => board.points.filter((p) => p.rank === rank));
  return rows.filter((row) => row.length > 0).reverse();
}

export function sideToMove(position: string): Side {
  return position.endsWith("g") ? "geese" : "fox";
}

export function layoutOf(variant: Pick<Variant, "board">, position: string): Layout {
  const letters = position.replaceAll("/", "");
  const pieces = new Map<string, Side>();
  for (const [index, point] of rowsFromTop(variant).flat().entries()) {
    if (letters[index] !== ".") pieces.set(point.name, letters[index] === "G" ? "geese" : "fox");
  }
  return { pieces, toMove: sideToMove(position) };
}

export function positionOf(variant: Variant, { pieces, toMove }: Layout): string {
  const letter = (point: BoardPoint): string => pieces.get(point.name)?.charAt(0).toUpperCase() ?? ".";
  const rows = rowsFromTop(variant).map((row) => row.map(letter).join(""));
  return `${rows.join("/")} ${toMove.charAt(0)}`;
}

export function pointsOf(layout: Layout, side: Side): string[] {
  return [...layout.pieces].filter(([, owner]) => owner === side).map(([point]) => point);
}
