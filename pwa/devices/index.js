// The host's settings for gadgets and webhooks.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { copyable } from "../ui/copy.js";
import { openSheet } from "../ui/layers.js";

/** From the table's menu. @type {(table: Table) => void} */
export const openDevices = () => {
  let token = "";
  const pair = async () => ({ token } = await post("/devices", { name: "Gadget" }));
  openSheet("Gadgets and webhooks", () =>
    token
      ? [h("p", "Give the gadget this token."), copyable(token)]
      : h("button.button.primary", { onclick: pair }, "Pair a gadget"),
  );
};

/** Shown beside Rex's go-ahead, to say whether the gadget is online and armed. @type {(table: Table) => Child} */
export const gadgetStatus = () => null;
