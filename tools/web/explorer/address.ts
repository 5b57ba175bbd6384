// What the page keeps in its URL.
import { queryText, type Side } from "./api";

export interface Address {
  variant: string;
  /** Where the game begins: "start", or a position. */
  position: string;
  moves?: string;
  /** How many of the moves are played on the board; all by default. */
  ply?: number;
  /** The visitor's side in a game against the program. */
  play?: Side;
  errorRate?: number;
}

export function readAddress(defaultVariant: string): Address {
  const query = new URLSearchParams(location.search);
  const ply = Number.parseInt(query.get("ply") ?? "");
  const play = query.get("play");
  return {
    variant: query.get("variant") ?? defaultVariant,
    position: query.get("position") ?? "start",
    moves: query.get("moves") ?? "",
    ply: ply >= 0 ? ply : undefined,
    play: play === "geese" || play === "fox" ? play : undefined,
    errorRate: Number(query.get("error_rate")) || 0,
  };
}

export function urlOf(address: Address): string {
  const query: Record<string, string> = { variant: address.variant };
  if (address.position !== "start") query.position = address.position;
  if (address.moves) query.moves = address.moves;
  if (address.ply !== undefined) query.ply = String(address.ply);
  if (address.play) query.play = address.play;
  if (address.errorRate) query.error_rate = String(address.errorRate);
  return `?${queryText(query)}`;
}
