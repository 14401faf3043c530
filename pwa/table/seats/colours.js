// Picking the colour of one's pieces, in the lobby.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { icon } from "../../ui/icons.js";
import { colourName, COLOURS } from "../../ui/players.js";

/** @param {TableSession} table @param {Player} player */
export function colourPicker(table, player) {
  const { view, game } = table;
  if (!player.colour || !view.you.includes(player.id)) return null;
  const chip = (/** @type {string} */ colour) => {
    const mine = Boolean(player.picked) && colour === player.colour;
    const taken = !mine && view.seats.some((each) => each.picked && each.colour === colour);
    // The host swaps with whoever has it. Anybody else waits for them to let it go.
    const onclick = () =>
      table.send({ type: "colour", seat: player.id, colour: mine ? null : colour });
    return h(
      "button.chip",
      {
        key: colour,
        "aria-pressed": mine,
        "aria-disabled": taken && !(view.is_host && player.picked),
        onclick,
      },
      h("span.swatch", { style: { background: COLOURS[colour] } }, mine && icon("check")),
      colourName(colour),
    );
  };
  return h(
    "div.chips.colours",
    { role: "group", "aria-label": t("own-colour", { name: player.label }) },
    game.colours.map(chip),
  );
}
