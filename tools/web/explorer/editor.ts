// The position editor.
import type { Side } from "./api";
import { button, byId, fill, html } from "./dom";
import { layoutOf, pointsOf, positionOf } from "./layout";
import { pieceIcon } from "./marks";
import type { Draft, Session } from "./session";
import { capitalised, sideName } from "./words";

const SIDES: Side[] = ["geese", "fox"];

export function startEditing(session: Session): void {
  session.leaveMatch();
  session.mode = "edit";
  session.draft = { ...layoutOf(session.variant, session.step.position), brush: "geese" };
  session.changed();
}

/** Puts the chosen piece on a point, or takes it off. One fox too many replaces the oldest. */
export function paint(session: Session, point: string): void {
  const draft = session.draft;
  if (!draft) return;
  const wasThere = draft.pieces.get(point) === draft.brush;
  draft.pieces.delete(point);
  if (!wasThere) draft.pieces.set(point, draft.brush);
  for (const fox of pointsOf(draft, "fox").slice(0, -session.variant.foxes)) draft.pieces.delete(fox);
  session.changed();
}

/** Opens the board's geese without a fox, which gives the value of each placement. */
export function openFoxMap(session: Session): Promise<boolean> {
  const { variant } = session;
  const layout =
    session.mode === "edit" && session.draft ? session.draft : layoutOf(variant, session.step.position);
  const pieces = new Map([...layout.pieces].filter(([, side]) => side === "geese"));
  return session.open({ variant: variant.name, position: positionOf(variant, { ...layout, pieces }) });
}

function choice(session: Session, draft: Draft, key: "brush" | "toMove"): HTMLElement {
  const option = (side: Side): HTMLElement => {
    const choose = (): void => {
      draft[key] = side;
      session.changed();
    };
    const name = capitalised(sideName(session.variant, side));
    return button(
      { id: `${key}-${side}`, "aria-pressed": `${draft[key] === side}` },
      choose,
      pieceIcon(side),
      name,
    );
  };
  return html("div", { class: "row choice" }, ...SIDES.map(option));
}

export function drawEditor(session: Session): void {
  const { draft, variant } = session;
  const panel = byId("editor");
  panel.hidden = session.mode !== "edit";
  if (panel.hidden || !draft) return;
  const text = html("input", {
    id: "draft",
    value: positionOf(variant, draft),
    "aria-label": "Position",
    spellcheck: "false",
  });
  const clear = (): void => {
    draft.pieces.clear();
    session.changed();
  };
  const actions = html(
    "div",
    { class: "row" },
    html("button", { id: "analyse", class: "primary" }, "Look it up"),
    button({ id: "draft-map" }, () => openFoxMap(session), "Try every fox placement"),
    button({ id: "clear" }, clear, "Clear"),
  );
  const form = html("form", {}, text, actions);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void session.open({ variant: variant.name, position: text.value });
  });
  fill(
    panel,
    html("h2", {}, "Edit the position"),
    html("p", { class: "note" }, "Click a point to put the piece there, and again to take it off."),
    choice(session, draft, "brush"),
    html("h3", {}, "To move"),
    choice(session, draft, "toMove"),
    html("h3", {}, `Position (geese: ${pointsOf(draft, "geese").length})`),
    form,
  );
}
