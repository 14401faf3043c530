// A table of four phones on either server. `tap()` makes the next move, and resolves to true
// once all four have the state that follows it, or to false if the server refused it.
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const SEATS = [0, 1, 2, 3];
/** The messages that all phones have received, without their WebSocket frames. */
const traffic = { bytes: 0 };

async function post(url, body, token) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

class Table {
  states = [];
  wanted = 0;
  settle = () => {};

  saw(seat, state) {
    this.states[seat] = state;
    if (SEATS.every((each) => this.states[each] && this.version(this.states[each]) >= this.wanted)) {
      this.settle(true);
    }
  }

  everyoneHas(version) {
    this.wanted = version;
    return new Promise((resolve) => (this.settle = resolve));
  }

  tap() {
    const seen = this.everyoneHas(this.version(this.states[0]) + 1);
    this.move();
    return seen;
  }
}

class RefereeTable extends Table {
  taps = 0;

  async open(base) {
    const { nextView } = await import("../../../pwa/core/frames.js");
    const options = { rex: "simulated", trail: 200 };
    const host = await post(`${base}/api/v1/tables`, { game: "tornado-rex", options });
    const url = `${base}/api/v1/tables/${host.code}`;
    const tokens = [];
    for (const seat of SEATS) tokens.push((await post(`${url}/seats`, { name: `Player ${seat}` })).token);
    await post(`${url}/commands`, { id: "start", type: "start" }, host.token);
    const joined = this.everyoneHas(0);
    this.sockets = tokens.map((token, seat) => {
      const socket = new WebSocket(`${url.replace("http", "ws")}/live`);
      socket.on("open", () => socket.send(JSON.stringify({ token, frames: true })));
      socket.on("message", (data) => {
        const message = JSON.parse(data);
        traffic.bytes += data.length;
        if (message.type === "view") this.saw(seat, message.view);
        else if (message.type === "frame") this.saw(seat, nextView(this.states[seat], message));
        else if (message.problem?.status === 503) this.settle(false);
        else if (message.problem) throw new Error(message.problem.detail);
      });
      return socket;
    });
    await joined;
  }

  version(view) {
    return view.seq;
  }

  get over() {
    return this.states[0].status === "over";
  }

  move() {
    const seat = this.states.findIndex((view) => view.prompts.length);
    const [prompt] = this.states[seat].prompts;
    const command = { id: `${this.taps++}`, type: "answer", prompt: prompt.id, value: prompt.default };
    this.sockets[seat].send(JSON.stringify(command));
  }
}

class PeerTable extends Table {
  async open(base) {
    this.match = (await post(`${base}/games/race/create`, { numPlayers: 4 })).matchID;
    this.credentials = [];
    for (const seat of SEATS) {
      const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
      this.credentials.push((await post(`${base}/games/race/${this.match}/join`, player)).playerCredentials);
    }
    const joined = this.everyoneHas(0);
    this.sockets = SEATS.map((seat) => {
      const socket = io(`${base}/race`, { transports: ["websocket"], forceNew: true });
      socket.io.engine.on("data", (data) => (traffic.bytes += data.length));
      socket.on("connect", () => socket.emit("sync", this.match, `${seat}`, this.credentials[seat], 4));
      socket.on("sync", (_, { state }) => this.saw(seat, state));
      socket.on("update", (_, state) => this.saw(seat, state));
      return socket;
    });
    await joined;
  }

  version(state) {
    return state._stateID;
  }

  get over() {
    return Boolean(this.states[0].ctx.gameover);
  }

  move() {
    const { G, ctx, _stateID } = this.states[0];
    const playerID = ctx.currentPlayer;
    const hiker = G.hikers.findIndex((each) => each.seat === playerID && each.space <= G.trail);
    const move = G.mustMove ? { type: "climb", args: [hiker] } : { type: "draw", args: [] };
    const payload = { ...move, playerID, credentials: this.credentials[playerID] };
    this.sockets[playerID].emit("update", { type: "MAKE_MOVE", payload }, _stateID, this.match, playerID);
  }
}

module.exports = { kinds: { referee: RefereeTable, "boardgame.io": PeerTable }, traffic };
