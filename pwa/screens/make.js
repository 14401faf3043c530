// /new/GAME: making a table. The defaults will do, and what the owner changes is remembered.

import { h } from "../core/dom.js";
import { report } from "../core/notices.js";
import { cover, loadPlugin } from "../core/plugins.js";
import { go, setTitle } from "../core/router.js";
import { device, tab } from "../core/storage.js";
import { loadStyles } from "../core/styles.js";
import { asTile, fetchGroup, gameInfo, memoryOf, ownMember, takeSeat } from "../core/tables.js";
import { loadWords, t } from "../core/words.js";
import { setSpeaker } from "../table/sound/speaker.js";
import { fold, nameField } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { defaults, only, remembered } from "../ui/chosen-options.js";
import { optionControl, optionsInOrder, optionSummary } from "../ui/options.js";
import { oneAtATime } from "../ui/single-flight.js";
import { makeOrAskForKey } from "./key.js";
import { Party } from "./party.js";

/** @param {string} id @returns {Promise<Page>} */
export default async function makePage(id) {
  const whole = await gameInfo(id);
  const wanted = new URLSearchParams(location.search).get("preset");
  const game = asTile(
    whole,
    whole.presets.find((each) => each.tile && each.id === wanted),
  );
  const ofGroup = new URLSearchParams(location.search).get("group");
  /** @type {[GamePlugin, Group | null, ...unknown[]]} */
  const [plugin, group] = await Promise.all([
    loadPlugin(id),
    ofGroup ? fetchGroup(ofGroup) : null,
    loadWords("ui", "home"),
    loadStyles("/styles/controls.css", "/styles/home.css"),
  ]);
  setTitle(t("new-table", { game: game.title }));
  let name = device.get("name", "");
  let chosen = remembered(game, plugin);
  const me = ownMember(group);
  const party = new Party(game.players);

  const options = () => ({ ...defaults(game), ...chosen, ...game.tile?.options });
  const namesOnly = () => !group && Boolean(plugin.namesOnly?.(options()));
  const widget = (/** @type {string} */ option) =>
    optionControl(game, plugin, option, options(), (value, which) => {
      chosen = { ...chosen, [which]: value };
    });

  /** @typedef {"party" | "seated" | "host"} Who */
  const make = oneAtATime(async (/** @type {Who} */ who, /** @type {Json} */ more = {}) => {
    const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== null));
    // A browser lets a page speak only from within a tap.
    if (who === "party") setSpeaker(true);
    const brought = await plugin.brings?.(id, options());
    if (brought === null) return;
    const code = await makeOrAskForKey(
      id,
      {
        ...given,
        ...brought,
        ...more,
        ...game.tile?.options,
      },
      group?.code,
    );
    if (!code) return;
    device.set(memoryOf(game), given);
    if (who === "party") await party.sitAt(code).then(() => tab.set("start", code), report);
    if (who === "seated" && me) await takeSeat(code, me).catch(report);
    else if (who === "seated")
      await takeSeat(code, name).then(() => device.set("name", name), report);
    await go(`/t/${code}`, { replace: true });
  });
  const together = () => [
    h(
      "form.card.stack",
      { onsubmit: () => make("party", plugin.oneDevice) },
      h("h2", t("on-one-device")),
      party.fields(),
      h("button.button.primary.big", t("party-play")),
    ),
    h("h2", t("with-phones")),
  ];

  const files = Object.keys(game.options).filter((option) => game.options[option].file);
  const upfront = (plugin.upfront ?? files).filter((option) => option in game.options);
  const folded = optionsInOrder(game, plugin).filter((option) => !upfront.includes(option));
  // One with no control there belongs to another's, as the caves do to the trail's.
  const resettable = () => folded.filter((option) => widget(option) || game.options[option].paced);
  const backToTheUsual = () => {
    const usual = resettable();
    chosen = only(
      chosen,
      Object.keys(chosen).filter((option) => !usual.includes(option)),
    );
  };
  const draw = () =>
    h(
      "main.page.make",
      h("div.box", cover(id, game.tile), iconButton("back", t("home"), { href: "/" })),
      h("div", h("h1", game.title), h("p.muted", game.blurb)),
      !group && plugin.oneDevice && together(),
      h(
        "form.stack",
        { onsubmit: () => make(namesOnly() ? "party" : "seated"), mount: unfoldComplaints },
        namesOnly()
          ? party.fields()
          : !me && nameField(t("your-name"), name, (typed) => (name = typed), { class: "big" }),
        upfront.map(widget),
        optionSummary(game, plugin, options(), { except: upfront }),
        fold(
          t("options"),
          folded.map(widget),
          h("button.button.quiet", { type: "button", onclick: backToTheUsual }, t("usual-options")),
        ),
        h(
          plugin.oneDevice && !group ? "div" : "div.in-reach",
          h("button.button.primary.big", namesOnly() ? t("party-play") : t("make-table")),
        ),
        h("button.button.quiet", { type: "button", onclick: () => make("host") }, t("host-only")),
      ),
    );
  return { game: id, draw };
}

/** A browser cannot point at a bad value that is folded away. @param {HTMLFormElement} form */
function unfoldComplaints(form) {
  const unfold = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, { capture: true });
}
