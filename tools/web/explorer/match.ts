// A game against the program: setting it up, playing it, and its result.
import type { Side } from "./api";
import { button, byId, fill, html, type Child } from "./dom";
import { pieceIcon } from "./marks";
import type { Match, Session } from "./session";
import { capitalised, opponentOf, pliesText, sideName, valueText } from "./words";

const OPPONENTS: [string, number][] = [
  ["Perfect", 0],
  ["Strong: 1 move in 20 is random", 0.05],
  ["Casual: 1 move in 5 is random", 0.2],
  ["Beginner: every other move is random", 0.5],
];

/** The form's choices, which last from one game to the next. */
const settings = { errorRate: 0, fromHere: false };

function setUp(session: Session): Child[] {
  const options = OPPONENTS.map(([name, rate]) =>
    html("option", { value: rate, selected: rate === settings.errorRate }, name),
  );
  const opponent = html("select", { id: "opponent", "aria-label": "Opponent" }, ...options);
  opponent.addEventListener("change", () => (settings.errorRate = Number(opponent.value)));
  const fromHere = html("input", { id: "from-here", type: "checkbox", checked: settings.fromHere });
  fromHere.addEventListener("change", () => (settings.fromHere = fromHere.checked));
  const elsewhere = session.position !== "start" && session.view?.over === false;
  const begin = (side: Side): Promise<unknown> =>
    elsewhere && settings.fromHere
      ? session.open({
          variant: session.variant.name,
          position: session.position,
          play: side,
          errorRate: settings.errorRate,
        })
      : session.open({
          variant: session.variant.name,
          position: "start",
          play: side,
          errorRate: settings.errorRate,
        });
  const sides = (["geese", "fox"] as const).map((side) =>
    button(
      { id: `play-${side}` },
      () => begin(side),
      pieceIcon(side),
      `Play the ${sideName(session.variant, side)}`,
    ),
  );
  return [
    html("h2", {}, "New game"),
    html("h3", {}, "Opponent"),
    opponent,
    elsewhere && html("label", {}, fromHere, " From the position on the board"),
    html("div", { class: "row choice" }, ...sides),
  ];
}

function hint(session: Session, match: Match): Child {
  const { view, variant } = session;
  const best = view?.moves[0];
  if (!view || !best || match.hinted !== session.ply) return null;
  const blind = view.winner === match.side && view.plies === null;
  const words = blind ? "keeps the win, but need not bring it nearer" : valueText(variant, best);
  return html("p", { id: "hint-text" }, html("b", {}, best.move), `: ${words}.`);
}

function underWay(session: Session, match: Match): Child[] {
  const amend = (change: Partial<Match>) => (): Promise<void> => {
    session.match = { ...match, ...change };
    return session.goTo(Infinity);
  };
  if (session.drawIsOffered) {
    return [
      html("h2", {}, "A draw?"),
      html("p", {}, "This position has come up for the third time."),
      html(
        "div",
        { class: "row" },
        button({ id: "accept-draw", class: "primary" }, amend({ ending: "agreed" }), "Agree to a draw"),
        button({ id: "decline-draw" }, amend({ declined: session.ply }), "Play on"),
      ),
    ];
  }
  const back = session.takeBackPly;
  const status = session.visitorMayMove ? "Your move" : session.atEnd ? "Thinking…" : "Looking back";
  const manner =
    match.errorRate === 0
      ? "a perfect opponent"
      : `an opponent who plays ${Math.round(match.errorRate * 100)}% of its moves at random`;
  const blind = "With tables of outcomes only, it keeps a win but may not bring it nearer.";
  return [
    html(
      "h2",
      { id: "match-status", "aria-live": "polite" },
      html("span", {}, pieceIcon(match.side), status),
    ),
    html(
      "p",
      { class: "note" },
      `You play the ${sideName(session.variant, match.side)} against ${manner}. `,
      session.variant.tables === "outcomes" && blind,
    ),
    hint(session, match),
    html(
      "div",
      { class: "row" },
      button({ id: "hint", disabled: !session.visitorMayMove }, amend({ hinted: session.ply }), "Hint"),
      button(
        { id: "take-back", disabled: back < 0 },
        () => session.startMatch({ ...match, hinted: undefined, declined: undefined }, back),
        "Take back",
      ),
      button({ id: "resign" }, amend({ ending: "resigned" }), "Resign"),
    ),
  ];
}

function result(session: Session, match: Match): Child[] {
  const { steps, variant } = session;
  const won = steps.at(-1)?.winner === match.side;
  const verb = match.ending === "agreed" ? "drew" : (match.ending ?? (won ? "won" : "lost"));
  const plies = steps.filter((step) => step.move && !step.move.startsWith("@")).length;
  const summary = `you ${verb} with the ${sideName(variant, match.side)} after ${pliesText(plies)}`;
  const side = opponentOf(match.side);
  const returnGame = (): Promise<void> =>
    session.startMatch({ side, errorRate: match.errorRate, firstGame: summary }, 0);
  const newGame = (): void => {
    session.match = undefined;
    session.changed();
  };
  return [
    html("h2", { id: "match-result" }, capitalised(summary)),
    match.firstGame && html("p", { class: "note" }, `In the game before, ${match.firstGame}.`),
    html(
      "div",
      { class: "row" },
      button(
        { id: "return-game", class: "primary" },
        returnGame,
        `Return game, with the ${sideName(variant, side)}`,
      ),
      button({ id: "new-game" }, newGame, "New game"),
    ),
  ];
}

export function drawMatch(session: Session): void {
  const { match } = session;
  const panel = byId("match");
  panel.hidden = session.mode !== "play" || (match !== undefined && !session.view);
  if (panel.hidden) return;
  fill(
    panel,
    ...(!match ? setUp(session) : session.matchIsOn ? underWay(session, match) : result(session, match)),
  );
}
