// A four-seat card race on boardgame.io, written as its documentation advises.
// Usage: node server.js PORT [FOLDER]. With a folder it uses FlatFile, and otherwise memory.
const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const TRAIL = 200;
const CAVES = [28, 57, 86, 114, 143, 172];
const REX = 0;
const COPIES = { 1: 6, 3: 5, 4: 5, 7: 5, 10: 6, 8: 6, 11: 5, 2: 5, 5: 5, [REX]: 8 };
const CARDS = Object.entries(COPIES).flatMap(([card, copies]) => Array(copies).fill(Number(card)));

function draw({ G, random, events }) {
  if (G.mustMove) return INVALID_MOVE;
  if (!G.secret.deck.length) G.secret.deck = random.Shuffle(CARDS);
  G.card = G.secret.deck.pop();
  G.cardsLeft = G.secret.deck.length;
  G.mustMove = G.card !== REX;
  if (G.mustMove) return undefined;
  for (const hiker of G.hikers.filter((each) => each.space && !each.cave)) {
    const fate = random.Die(12);
    if (fate === 1) hiker.space = 0;
    else if (fate <= 4) hiker.down = true;
  }
  events.endTurn();
  return undefined;
}

function climb({ G, playerID, events }, which) {
  const hiker = G.hikers[which];
  if (!G.mustMove || hiker?.seat !== playerID || hiker.space > TRAIL) return INVALID_MOVE;
  const space = Math.min(TRAIL + 1, hiker.space + G.card);
  const taken = G.hikers.some((each) => each.cave && each.space === space);
  Object.assign(hiker, { space, down: false, cave: CAVES.includes(space) && !taken });
  G.mustMove = false;
  events.endTurn();
  return undefined;
}

const race = {
  name: "race",
  disableUndo: true,
  playerView: PlayerView.STRIP_SECRETS,
  setup: ({ ctx }) => ({
    secret: { deck: [] },
    trail: TRAIL,
    caves: CAVES,
    card: null,
    cardsLeft: CARDS.length,
    mustMove: false,
    hikers: ctx.playOrder.flatMap((seat) =>
      [1, 2].map((n) => ({ id: `${seat}-${n}`, seat, space: 0, cave: false, down: false })),
    ),
  }),
  moves: { draw: { move: draw, client: false }, climb },
  endIf: ({ G, ctx }) =>
    G.hikers.every((each) => each.seat !== ctx.currentPlayer || each.space > TRAIL)
      ? { winner: ctx.currentPlayer }
      : undefined,
};

const [port, dir] = process.argv.slice(2);
Server({ games: [race], origins: [Origins.LOCALHOST], db: dir ? new FlatFile({ dir }) : undefined })
  .run({ port: { port: Number(port), host: "127.0.0.1" } })
  .then(() => console.log("ready"));
