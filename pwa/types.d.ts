// What a game gives the page, and the replies that api.d.ts does not describe.

type Json = any;
type Seat = string;
type TableSession = import("./table/session.js").TableSession;
type VNode = import("./core/dom.js").VNode;
type Child = VNode | string | number | boolean | null | undefined | Child[];
type Props = { [name: string]: any };

/** What a route shows. */
interface Page {
  draw(): Child;
  leave?(): void;
  /** Becomes `data-game` on the body, for the game's colours. */
  game?: string;
  /** The preset that it goes by, whose rulebook its links lead to. */
  tile?: string;
  /** Text grows with the screen, to be read across a room. */
  wide?: boolean;
  /** It follows a table live, and shows that table's ballots itself. */
  live?: boolean;
}

interface GameInfo {
  id: string;
  title: string;
  blurb: string;
  players: { min: number; max: number };
  options: Record<string, OptionInfo>;
  files: string[];
  offline: Record<string, Json>;
  presets: Preset[];
  paces: { value: string; label: string; options: Record<string, Json> }[];
  colours: string[];
  /** The preset whose title, blurb and cover stand in for the game's own. */
  tile?: Preset;
}

interface Preset {
  id: string;
  title: string;
  blurb: string;
  options: Record<string, Json>;
  tile: boolean;
}

interface OptionInfo {
  type: string;
  title: string;
  default: Json;
  common: boolean;
  /** The pace stands in for it. */
  paced: boolean;
  choices?: Choice[];
  /** The reader of the file whose text it is. */
  file?: string;
  longest?: number;
  min?: number;
  max?: number;
}

interface Clause {
  id: string;
  origin: "printed" | "ruling" | "house";
  text: string;
  when?: Record<string, Json>;
}

interface Rulebook {
  game: string;
  title: string;
  sections: { title: string; clauses: Clause[]; when?: Record<string, Json> }[];
}

interface Guide {
  goal: string;
  cards: { title: string; text: string; picture: string }[];
  set_up: { text: string; origin: Clause["origin"] | null }[];
  hints: Record<string, string>;
}

interface Standing {
  name: string;
  played: number;
  won: number;
  streak: number;
  best_streak: number;
}

interface Tally {
  played: number;
  players: Standing[];
  head_to_head: { names: string[]; played: number; won: number[] }[];
}

interface Standings extends Tally {
  games: { game: string; preset: string; title?: string; played: number }[];
  merges: { name: string; into: string }[];
}

interface Member {
  id: string;
  name: string;
  you: boolean;
  phone: boolean;
  screen: boolean;
}

interface Group {
  id: string;
  code: string;
  name: string;
  members: Member[];
  is_maker: boolean;
}

interface OpenTable {
  code: string;
  game: string;
  preset: string;
  title: string;
  status: string;
  names: string[];
  turn: string | null;
  winners: string[];
  narrated: boolean;
  speaking: boolean;
}

interface GameResult {
  players: { name: string; won: boolean; place: number; score: number | null; turn_ms: number }[];
  minutes: number;
  bgstats_url: string;
}

interface TableStandings {
  evening: Tally;
  overall: Tally | null;
}

interface ProblemDetail {
  status: number;
  detail: string;
  clause?: string;
  /** The same in every language. The page's own problems have none. */
  code?: string;
}

/** What a drawing is given. */
interface Scene {
  view: View;
  mode: "phone" | "tv" | "replay";
  /** Null in a replay. */
  table: TableSession | null;
  /** The prompts on show, for a board that can be tapped to answer them. */
  asks: Ask[];
  /** The one seat whose secrets may be drawn. */
  seat: Seat | null;
}

/** What a prompt's widget is given. */
interface Ask {
  prompt: Prompt;
  view: View;
  table: TableSession;
  /** The answer so far. It starts as the default, and outlives redraws and interruptions. */
  value: Json;
  set(value: Json): void;
  /** An answer that cannot be sent `within` that many milliseconds is dropped, never sent late. */
  answer(value: Json, within?: number): void;
}

/** What the controls of a correction are given. */
interface Correcting {
  fact: Fact;
  view: View;
  table: TableSession;
  /** It starts as the fact's present value. */
  value: Json;
  set(value: Json): void;
}

/** What an option's widget is given while a table is being made. */
interface Setting {
  game: GameInfo;
  name: string;
  about: OptionInfo;
  value: Json;
  /** Every option's value. */
  options: Record<string, Json>;
  /** Sets this option, or the one named. */
  set(value: Json, name?: string): void;
}

/** Pitch in hertz, length in seconds, and optionally a pitch to slide to. Pitch 0 is a rest. */
type Note = [number, number] | [number, number, number];
type SoundName = keyof typeof import("./table/sound/sounds.js").SOUNDS;

interface Later {
  ms: number;
  say: string;
}

interface Announcement {
  /** Spoken and captioned. `true` says the event's own text. */
  say?: string | true;
  /** It is a line of the game's narrator, which the server speaks if it has a voice. */
  narrated?: boolean;
  voice?: { pitch?: number; rate?: number };
  sound?: SoundName | Note[];
  /** Drawn over the board for `ms`. It takes no taps. */
  scene?: () => Child;
  ms?: number;
  /** Said afterwards, unless there is other news first. */
  later?: Later[];
  /** Never cut short or dropped for newer news. */
  important?: boolean;
}

interface Look {
  colour?: string;
  /** Stands in for the avatar. */
  piece?: Child;
  /** A score or a state, beside the name. */
  note?: Child;
}

/** The default export of games/<id>/index.js. Every part is optional. */
/** What a TV shows over the owner's video. */
interface OverVideo {
  /** By default, the latest news. */
  caption?: Child;
  news?: Child;
  /** After each player's name. */
  beside?(seat: Seat): Child;
}

interface GamePlugin {
  styles?: URL[];
  board?(scene: Scene): Child;
  /** One seat's secrets. A shared device shows them only after a hand-over. */
  hand?(scene: Scene, seat: Seat): Child;
  player?(view: View, seat: Seat): Look;
  /** Parts of the screen that the game draws for itself. */
  omits?: ("players" | "offers" | "video")[];
  /** Whether the game's own drawing answers this optional prompt, so that it needs no fold. */
  drawsOffer?(prompt: Prompt, view: View): boolean;
  /** Stands in for "Waiting for…", on phones and the TV, when it returns something. */
  idle?(table: TableSession): Child;
  /** Who wins when the game beats everybody. */
  foe?: string;
  /** By prompt key. */
  widgets?: Record<string, (ask: Ask) => Child>;
  /** The controls that correct a fact, such as a picture to tap. Null leaves the plain ones. */
  correction?(correcting: Correcting): Child;
  /** A picture for one option of any prompt that has no widget. */
  picture?(option: Choice, ask: Ask): Child;
  /** The guide's hints for the cards and powers that this phone can see, most pressing first. */
  hints?(view: View, seat: Seat | null, prompt?: Prompt): string[];
  /** Whether a shared device must be handed over first. If absent, every prompt is secret. */
  secret?(prompt: Prompt): boolean;
  /** `undefined` leaves the event to the page's defaults; `null` keeps it quiet. */
  announce?(event: TableEvent, view: View): Announcement | null | undefined;
  /** No speech or sound at all, as while a real tape plays. */
  silent?(view: View): boolean;
  /** By option name. One that returns null hides its option. */
  options?: Record<string, (setting: Setting) => Child>;
  /** Options that are shown without unfolding. */
  upfront?: string[];
  /** What is chosen on a device that has not made a table of this game before. */
  firstOptions?(game: GameInfo): Record<string, Json>;
  /** More options for a new table, from what this device keeps. Null calls the table off. */
  brings?(game: string, options: Record<string, Json>): Promise<Record<string, Json> | null>;
  /** Whether such a table needs only its players' names, and starts on this device at once. */
  namesOnly?(options: Record<string, Json>): boolean;
  /** Drawn under the set-up in the lobby, where it stands in for the options that are files. */
  lobby?(table: TableSession): Child;
  /** The options for a game on one device, which is then offered first: names, and Play. */
  oneDevice?: Record<string, Json>;
  /** Drawn under each seat in the lobby. */
  lobbySeat?(table: TableSession, player: Player): Child;
  /** Takes over the host's tap on Start, to ask something first. */
  beforeStart?(table: TableSession, start: () => unknown): unknown;
  /** For Finish now: false for a seat whose progress is no lead. */
  canLead?(view: View, seat: Seat): boolean;
  /** For Finish now: what the score does not count yet. */
  uncounted?(view: View): string | false;
  /** Called once for each live table, to listen to it. */
  watch?(table: TableSession): void;
}
