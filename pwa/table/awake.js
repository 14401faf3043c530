// Keeping the screen on for as long as the table is open.

import { ownFile } from "../core/base.js";

/** Browsers let go when the page is hidden, and Safari grants nothing before a tap. */
const CHANCES = ["visibilitychange", "pointerup", "touchend", "click"];

/** @typedef {{ hold(): void, release(): void }} Waker */

/** @param {TableSession} table */
export function stayAwake(table) {
  const waker = chooseWaker();
  const decide = () => {
    if (table.view.status === "closed") waker.release();
    else if (!document.hidden) waker.hold();
  };
  decide();
  for (const chance of CHANCES) document.addEventListener(chance, decide);
  table.on("view", (view, before) => view.status !== before.status && decide());
  table.on("close", () => {
    for (const chance of CHANCES) document.removeEventListener(chance, decide);
    waker.release();
  });
}

function chooseWaker() {
  // Until iOS 18.4, an app on the home screen was granted a wake lock that did nothing.
  if (navigator.wakeLock && !navigator.standalone) return wakeLock();
  return navigator.vendor.startsWith("Apple") ? filmWithSilence() : blankFilm();
}

/** @returns {Waker} */
function wakeLock() {
  /** @type {Promise<WakeLockSentinel | null>} */
  let lock = Promise.resolve(null);
  const request = () => navigator.wakeLock.request("screen").catch(() => null);
  return {
    hold: () => (lock = lock.then((held) => (held?.released === false ? held : request()))),
    release: () => (lock = lock.then((held) => held?.release()).then(() => null)),
  };
}

/**
 * Plain http has no wake lock, but a screen stays on for a live video, however small. It has no
 * sound, so it stops nobody's music.
 * @returns {Waker}
 */
function blankFilm() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const film = tinyVideo({ muted: true });
  return {
    hold() {
      const pen = canvas.getContext("2d");
      if (!film.paused || !canvas.captureStream) return;
      film.srcObject ??= canvas.captureStream();
      pen?.fillRect(0, 0, 2, 2);
      document.body.append(film);
      film.play().catch(() => {});
    },
    release() {
      film.pause();
      film.remove();
    },
  };
}

/**
 * WebKit stays awake only for a video file that has a sound track, is not muted and does not loop.
 * @returns {Waker}
 */
function filmWithSilence() {
  const film = tinyVideo({ muted: false });
  film.ontimeupdate = () => film.currentTime > film.duration / 2 && (film.currentTime = 0);
  // As a blob, since Safari asks for a video in ranges, which the offline copy cannot give.
  const load = async () => {
    const reply = await fetch(ownFile("/table/awake.mp4"));
    if (reply.ok) film.src = URL.createObjectURL(await reply.blob());
  };
  load().catch(() => {});
  return {
    hold() {
      // An iPhone plays one at a time, so this would stop a game's own film.
      if (!film.src || [...document.querySelectorAll("video")].some((each) => !each.paused)) return;
      // Or its silence would stop the player's music.
      if (navigator.audioSession?.type === "auto") navigator.audioSession.type = "ambient";
      document.body.append(film);
      film.play().catch(() => {});
    },
    release() {
      film.pause();
      film.remove();
    },
  };
}

/** @param {{ muted: boolean }} sound */
const tinyVideo = (sound) =>
  Object.assign(document.createElement("video"), sound, {
    className: "blank-film",
    ariaHidden: "true",
    playsInline: true,
    disableRemotePlayback: true,
  });
