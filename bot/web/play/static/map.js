// The map of the learning path: one picture, with a button on each step.

import { el } from "./dom.js";
import { send } from "./line.js";
import { play } from "./sounds.js";
import { setStage } from "./stage.js";

/** @import { Game, Journey } from "./types.js" */

/** @type {Game<Journey>} */
export const map = {
  arrive(board, before) {
    if (board.complete && !before) play("won");
  },
  draw(board) {
    const stops = board.stops.map(([step, name, [x, y]]) =>
      el("button", {
        "aria-label": name,
        style: `grid-area: ${y + 1} / ${x + 1}`,
        onclick: () => send("room", "journey", step),
      }),
    );
    setStage([board])[0].cover(el("div", { class: "cover stops" }, stops));
    return { hud: [], controls: [] };
  },
};
