// /t/CODE: the door to a table. A newcomer gives a name; anyone else goes straight in.

import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { onLanguage } from "../core/language.js";
import { report } from "../core/notices.js";
import { cover } from "../core/plugins.js";
import { redraw } from "../core/redraw.js";
import { reopen, setTitle } from "../core/router.js";
import { device } from "../core/storage.js";
import {
  allGames,
  claimSeat,
  fetchView,
  gameInfo,
  groupOf,
  ownMember,
  takeSeat,
  tidyCode,
} from "../core/tables.js";
import { loadWords, rich, richList, t } from "../core/words.js";
import { nameField } from "../ui/controls.js";
import { languageButton } from "../ui/language.js";
import { oneAtATime } from "../ui/single-flight.js";

const phone = () => import("./phone/index.js");

/** @param {string} typed @returns {Promise<Page>} */
export default async function joinPage(typed) {
  const code = tidyCode(typed);
  await usePass(code);
  let view;
  try {
    [view] = await Promise.all([viewOrLastKept(code), allGames()]);
  } catch (error) {
    const deleted =
      error instanceof Problem && error.status === 404 && device.get(`receipt.${code}`);
    const page = deleted && (await (await import("./deleted.js")).deletedPage(code));
    if (!page) throw error;
    return page;
  }
  // A full table asks for no name: it says that it is full, and can be watched.
  const room = view.status === "lobby" && view.seats.length < view.players.max;
  const newcomer = room && !view.is_host && view.you.length === 0;
  if (!newcomer) return (await phone()).phonePage(view);
  const [game, group] = await Promise.all([gameInfo(view.game, view.options), groupOf(code)]);
  return door(view, game, ownMember(group));
}

/** With no network, the service worker has the last public view. @param {string} code */
async function viewOrLastKept(code) {
  try {
    return await fetchView(code);
  } catch (error) {
    const kept = error instanceof Problem && error.passing && (await fetchView(code, null));
    // A public lobby would offer a second seat to somebody who has one.
    if (!kept || kept.status === "lobby") throw error;
    return kept;
  }
}

/** A seat's QR code carries its pass after the #, which no server log ever sees. @param {string} code */
async function usePass(code) {
  const pass = new URLSearchParams(location.hash.slice(1)).get("pass");
  if (!pass) return;
  history.replaceState(null, "", location.pathname);
  await claimSeat(code, pass).catch(report);
}

/** @param {View} view @param {GameInfo} game @param {Member} [me] @returns {Page} */
function door(view, game, me) {
  const entitle = () => setTitle(t("join-title", { game: game.title }));
  entitle();
  const leave = onLanguage(async () => {
    game = await gameInfo(view.game, view.options).catch(() => game);
    entitle();
    redraw();
  });
  let name = device.get("name", "");
  const type = (/** @type {string} */ typed) => {
    name = typed;
    // The table's own code arrives while the name is being typed.
    phone().catch(() => {});
  };
  const onsubmit = oneAtATime(async () => {
    await takeSeat(view.code, me ?? name);
    device.set("name", name);
    await reopen();
  });
  const useMyPass = async () => {
    const [{ askForPass }] = await Promise.all([
      import("../table/seats/list.js"),
      loadWords("table"),
    ]);
    askForPass(view.code);
  };
  const names = view.seats.map(({ label }) => h("bdi", label));
  const draw = () =>
    h(
      "main.page.door",
      h(
        "div.box",
        cover(game.id, game.tile),
        languageButton("button"),
        h("span.tag.table-code", view.code),
      ),
      h(
        "div",
        h("h1", game.title),
        h(
          "p.muted",
          names.length
            ? rich("already-here", { names: h("span", richList(names)) })
            : t("first-here"),
        ),
      ),
      h(
        "form.stack",
        { onsubmit },
        !me && nameField(t("your-name"), name, type, { class: "big", mount: focus }),
        h("button.button.primary.big", t("join-game")),
      ),
      h(
        "div.row",
        h("button.button.quiet", { onclick: useMyPass }, t("have-a-seat")),
        h("a.button.quiet", { href: `/tv/${view.code}` }, t("be-the-tv")),
      ),
    );
  return { game: game.id, draw, leave };
}

/** @param {HTMLElement} field */
const focus = (field) => field.focus({ preventScroll: true });
