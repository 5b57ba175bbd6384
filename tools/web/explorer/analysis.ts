// The value, the ranked moves and the best line.
import { isBest, lacksDistance, type Step, type View, type Winner } from "./api";
import { button, byId, fill, html, type Child } from "./dom";

import { outcomeIcon, pieceIcon } from "./marks";
import type { Session } from "./session";
import { capitalised, sideName, valueText } from "./words";

type Preview = (move?: Step) => void;

function verdict(session: Session, view: View): Child[] {
  const mover = capitalised(sideName(session.variant, view.turn));
  const turn = view.over ? "The game is over" : view.placing ? `${mover} to be placed` : `${mover} to move`;
  const [headline = "", ...rest] = view.words.split(", ");
  const won = view.winner === "geese" || view.winner === "fox" ? view.winner : undefined;
  const emblem = won ? pieceIcon(won) : html("span", { class: "draw-emblem", "aria-hidden": true }, "=");
  const words = html(
    "div",
    {},
    html("h2", {}, capitalised(headline)),
    html("p", {}, [...rest, turn].join(" · ")),
  );
  return [emblem, words];
}

function moveRow(session: Session, view: View, move: Step, preview: Preview): HTMLElement {
  const taken = move.captured.length;

  const row = button(
    { class: "move", id: `move-${view.moves.indexOf(move)}`, "data-move": move.move },
    () => session.visitorMayMove && session.play(move),
    html("b", {}, move.move),
    html(
      "span",
      { class: "note" },
      [isBest(view, move) && "best", taken > 0 && `takes ${taken}`].filter(Boolean).join(", "),
    ),
    html(
      "span",
      { class: `value ${move.winner}` },
      valueText(session.variant, move),
      outcomeIcon(move.winner),
    ),
  );
  for (const event of ["pointerenter", "focus"])
    row.addEventListener(event, () => row.matches(":hover, :focus-visible") && preview(move));
  for (const event of ["pointerleave", "blur"]) row.addEventListener(event, () => preview());
  return row;
}

function moveGroups(session: Session, view: View, preview: Preview): Child[] {
  const title = (winner: Winner | null): string =>
    winner === "draw" ? "Drawing" : winner === view.turn ? "Winning" : "Losing";
  return [...new Set(view.moves.map((move) => move.winner))].flatMap((winner) => {
    const moves = view.moves.filter((move) => move.winner === winner);
    const heading = html(
      "h3",
      {},
      `${title(winner)} ${view.placing ? "placements" : "moves"}`,
      html("span", {}, `${moves.length}`),
    );
    return [heading, ...moves.map((move) => moveRow(session, view, move, preview))];
  });
}

function line(session: Session, view: View): Child[] {
  if (lacksDistance(view)) {
    const warning =
      "These tables hold outcomes only. A move that keeps a win need not bring it nearer, so there is no line to show. For distances, run:";
    return [
      html("h2", {}, "Best line"),
      html("p", { class: "note" }, warning),
      html("pre", {}, session.variant.command),
    ];
  }
  const moves = session.line ?? [];
  const playUpTo = (count: number): unknown =>
    session.visitorMayMove && session.play(...moves.slice(0, count));
  const title = view.winner === "draw" ? "A drawing line, to the first repetition" : "Best line";
  return [
    html(
      "h2",
      {},
      title,
      button({ id: "play-line", disabled: moves.length === 0 }, () => playUpTo(moves.length), "Play it out"),
    ),
    html(
      "div",
      { class: "moves-in-line" },
      ...moves.map((move, index) => button({ tabindex: -1 }, () => playUpTo(index + 1), move.move)),
    ),
  ];
}

export function drawAnalysis(session: Session, preview: Preview): void {
  const view = session.showsValues ? session.view : undefined;
  byId("analysis").hidden = !view;
  byId("line").hidden = !view || view.over;
  if (!view) return;
  fill(byId("line"), ...line(session, view));
  const heading = byId("verdict");
  const drawn = `${session.variant.name} ${session.position}`;
  if (heading.dataset.drawn === drawn) return;
  heading.dataset.drawn = drawn;
  heading.className = view.winner ?? "";
  fill(heading, ...verdict(session, view));
  fill(byId("moves"), ...moveGroups(session, view, preview)).scrollTop = 0;
}
