// What the server sends. infra/page_types.py writes this file: change the shapes instead.

interface View {
  /** What this game allows, once started. */
  allows?: ("join" | "lighten" | "sit-out")[];
  arriving?: Arrival[];
  /** Somebody is taking over as the host. */
  claim?: Countdown;
  clock: Clock;
  /** The table is about to close. */
  closing?: Countdown;
  code: string;
  commitment: string;
  dispute: Dispute | null;
  /** Why the game itself cannot be shown. */
  fault?: string;
  game: string;
  /** With seq, a receipt for the whole log so far. */
  head: string;
  /** Of those, who has been waited on for longest. */
  holding_up: string[];
  is_host: boolean;
  options: Record<string, Json>;
  /** The title of the table's content. */
  pack?: string;
  paused_by: "host" | "outage" | null;
  /** The turn as people count them. Show this one. */
  played_turn: number;
  /** How many the options allow. */
  players: Bounds;
  prompts: Prompt[];
  recent: Entry[];
  rematch: string | null;
  /** From those who have no seat. */
  requests?: SeatRequest[];
  /** Entries read before this may be `undone` now. */
  revised_at?: number;
  /** A rewind that a dispute can still take back. */
  rewind?: number;
  seats: Player[];
  /** Once the table is closed. */
  seed: string | null;
  seq: number;
  /** What the real board has yet to catch up with. */
  since_last_tap: News[];
  /** The game's own view. */
  state: Json;
  status: "closed" | "disputed" | "lobby" | "over" | "paused" | "playing";
  /** The players win or lose as one. */
  together?: boolean;
  turn: Turn | null;
  /** The caller's entry that `undo` can take back. */
  undo: number | null;
  waiting_for: string[];
  winners: string[];
  you: string[];
}

interface Arrival {
  bot: boolean;
  /** Of their pieces, in a game that has colours. */
  colour?: string;
  /** They are sitting out, and have given up. */
  conceded?: boolean;
  entropy?: string;
  id: string;
  kit?: Json;
  /** The name, numbered if another seat has it too. Show this one. */
  label: string;
  name: string;
  /** They are sitting out. */
  out?: boolean;
  /** In the lobby: nobody else can take that colour. */
  picked?: boolean;
  yours: boolean;
}

interface Countdown {
  closes_in_ms: number;
  /** Who asked. */
  seat: string;
}

interface Clock {
  count_in_ms: number;
  elapsed_ms: number;
  /** From then on, this round is the last. */
  last_round_ms?: number;
  limit_ms: number | null;
  running: boolean;
  /** Until any player may skip, or resume. */
  stalls_in_ms?: number;
  /** With a turn clock. It goes below zero. */
  turn_left_ms?: number;
  /** The turn is waiting for its own player. */
  turn_runs?: boolean;
  /** At a table whose clock follows a video. */
  video?: Video;
  /** The game itself is waiting until then. */
  waits_until_ms?: number;
}

interface Video {
  /** The length of the file that a screen is playing. */
  file_ms: number | null;
  /** It has been counted in. */
  rolling: boolean;
  /** A linked screen can say what it is playing. */
  takes_reports: boolean;
}

interface Dispute {
  /** What the ballot asks. */
  about: "correction" | "finish" | "move" | "one-move" | "proposal" | "rewind";
  by: string;
  /** Whether the caller can still send `more-time`. */
  can_extend: boolean;
  closes_in_ms: number;
  note: string;
  /** The entry that began this round of voting. */
  opened: number;
  played_turn: number;
  /** The amendment or correction, in words. */
  proposal: string | null;
  rule: string;
  seq: number;
  turn: number;
  /** The first 50 entries that a yes would take back. */
  undoes: Entry[];
  voters: string[];
  votes: Record<string, "correct" | "rewind" | "stand">;
}

interface Entry {
  /** It has happened before, and is only run again: make no noise. */
  again: boolean;
  by: string;
  events: TableEvent[];
  /** A move, which a rewind takes back; not a vote or a pause. */
  play: boolean;
  /** That turn, as people count them. */
  played_turn: number;
  /** The entry whose place a revision gave it. */
  replaces?: number;
  seq: number;
  time: number;
  /** The `number` of the turn that it belongs to. */
  turn: number;
  undone: boolean;
}

interface TableEvent {
  clause: string;
  data: Json;
  reveals?: boolean;
  secret?: boolean;
  /** Empty for an event that is not worth telling. */
  text: string;
  type: string;
}

interface Bounds {
  max: number;
  min: number;
}

interface Prompt {
  /** `ready` would start its time afresh. */
  awaits_phone?: boolean;
  /** By piece or way, the clause against it. */
  barred?: Record<string, string>;
  clause: string;
  /** On the game clock. */
  deadline: number | null;
  /** An answer that is always legal. */
  default: Json;
  /** Roll: answer "roll", or with so many faces if real. */
  dice?: Json;
  /** Form: answer with an object, by name. */
  fields?: Field[];
  /** Whose it is, if another's. */
  for?: string;
  id: string;
  /** Names the kind of prompt, for a page that draws it specially. */
  key: string;
  kind: "draw" | "form" | "number" | "numbers" | "pick" | "roll" | "text";
  max?: Json;
  /** Text: answer with a string. */
  max_length?: Json;
  /** Number: an integer from min to max. Numbers: a list. */
  min?: Json;
  min_length?: Json;
  optional: boolean;
  /** Pick, draw: answer with one's value. */
  options?: Choice[];
  real?: boolean;
  /** Who answers. */
  seat: string;
  /** More clauses that bear on it. */
  see?: string[];
  sides?: Json;
  text: string;
  [detail: string]: Json;
}

interface Field {
  /** An answer that is always legal. */
  default: Json;
  /** Roll: answer "roll", or with so many faces if real. */
  dice?: Json;
  /** Form: answer with an object, by name. */
  fields?: Field[];
  kind: "draw" | "form" | "number" | "numbers" | "pick" | "roll" | "text";
  max?: Json;
  /** Text: answer with a string. */
  max_length?: Json;
  /** Number: an integer from min to max. Numbers: a list. */
  min?: Json;
  min_length?: Json;
  name: string;
  /** Pick, draw: answer with one's value. */
  options?: Choice[];
  real?: boolean;
  sides?: Json;
  text: string;
  /** It matters only while that field has that value. */
  when?: Condition;
  [detail: string]: Json;
}

interface Choice {
  label: string;
  value: string;
  [detail: string]: Json;
}

interface Condition {
  name: string;
  value: string;
}

interface SeatRequest {
  id: string;
  name: string;
  /** The host has given them a place in the rematch. */
  promised: boolean;
  /** A bot's, or null for a new one. */
  seat: string | null;
}

interface Player {
  bot: boolean;
  /** Of their pieces, in a game that has colours. */
  colour?: string;
  /** They are sitting out, and have given up. */
  conceded?: boolean;
  entropy?: string;
  id: string;
  kit?: Json;
  /** The name, numbered if another seat has it too. Show this one. */
  label: string;
  name: string;
  /** They are sitting out. */
  out?: boolean;
  /** In the lobby: nobody else can take that colour. */
  picked?: boolean;
}

interface News {
  seq: number;
  text: string;
  type: string;
}

interface Turn {
  /** Never used twice: the turn that a rewind returns to gets a new one. */
  number: number;
  seat: string;
}

interface Question {
  /** An answer that is always legal. */
  default: Json;
  /** Roll: answer "roll", or with so many faces if real. */
  dice?: Json;
  /** Form: answer with an object, by name. */
  fields?: Field[];
  kind: "draw" | "form" | "number" | "numbers" | "pick" | "roll" | "text";
  max?: Json;
  /** Text: answer with a string. */
  max_length?: Json;
  /** Number: an integer from min to max. Numbers: a list. */
  min?: Json;
  min_length?: Json;
  /** Pick, draw: answer with one's value. */
  options?: Choice[];
  real?: boolean;
  sides?: Json;
  text: string;
  [detail: string]: Json;
}

interface EntryPage {
  entries: Entry[];
  next: number | null;
}

interface Facts {
  facts: Fact[];
}

interface Fact {
  /** An answer that is always legal. */
  default: Json;
  /** Roll: answer "roll", or with so many faces if real. */
  dice?: Json;
  /** Form: answer with an object, by name. */
  fields?: Field[];
  id: string;
  /** That of a prompt whose answer sets only this. */
  key?: string;
  kind: "draw" | "form" | "number" | "numbers" | "pick" | "roll" | "text";
  max?: Json;
  /** Text: answer with a string. */
  max_length?: Json;
  /** Number: an integer from min to max. Numbers: a list. */
  min?: Json;
  min_length?: Json;
  /** Pick, draw: answer with one's value. */
  options?: Choice[];
  real?: boolean;
  secret_of?: string;
  sides?: Json;
  text: string;
  /** Another fact covers it, so a page need not offer it. */
  unlisted?: boolean;
  [detail: string]: Json;
}

interface Review {
  after: View;
  /** If another answer could take its place. */
  amendment: Amendment | null;
  before: View;
  entries: Entry[];
  played_turn: number;
  /** Who has seen a card since the disputed entry. */
  shown_in_secret: string[];
  /** During a dispute. */
  stakes: Stakes | null;
  turn: number;
}

interface Amendment {
  /** As it was asked, with the answer given as its default. */
  prompt: Prompt;
  /** The others do not know the answer that was given. */
  secret: boolean;
}

interface Stakes {
  /** Of those, how many will be run again if they still fit. */
  held: number;
  /** How many it would take back, or hold for a new answer. */
  moves: number;
  /** What it would do to a roll or to the game's result. */
  results: string[];
  /** The first 20 things that were shown, and would go. */
  revealed: string[];
  revealed_in_all: number;
}

interface Recap {
  corrections: number;
  dice: DiceTally[];
  disputes: number;
  incidents: Incident[];
  /** The game's length, without its pauses and votes. */
  played_ms: number;
  race: RacePoint[];
  rewinds: number;
  /** How long each player's turns waited for them. */
  turn_ms: Record<string, number>;
  turns: RecapTurn[];
  /** What the race is measured in. */
  unit: string;
}

interface DiceTally {
  /** Of 1 to 6. */
  counts: number[];
  declared: boolean;
  /** Of each face. */
  expected: number;
  mean: number;
  seat: string;
}

interface Incident {
  /** The move that was disputed or taken back, or else `seq`. */
  about: number;
  kind: "correction" | "dispute" | "rewind";
  /** That of `about`. */
  played_turn: number;
  seq: number;
  text: string;
}

interface RacePoint {
  progress: Record<string, number>;
  /** The turn's last move. */
  seq: number;
  turn: number;
}

interface RecapTurn {
  number: number;
  played: number;
  seat: string | null;
}
