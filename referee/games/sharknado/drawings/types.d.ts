// Sharknado's part of a view.

declare namespace Sharknado {
  interface Square {
    x: number;
    y: number;
  }

  interface Click {
    speed: number;
    attack: number;
    defense: number;
    damage: number;
    powers: string[];
  }

  /** Without a map it has no `x` or `y`. */
  interface Figure extends Square {
    id: string;
    seat: Seat;
    name: string;
    points: number;
    zone: string;
    /** How many are beside it. */
    sharks: number;
    holding: boolean;
    damage: number;
    tokens: number;
    acted: boolean;
    immune: boolean;
    sheltered: boolean;
    ko: boolean;
    cause: string | null;
    hurt_by: Seat | null;
    /** The length of its dial, or 0 if the referee has none. */
    clicks: number;
    click: Click | null;
  }

  interface Attack {
    target: string;
    attacker: string | null;
    from: Square | null;
    dice: Record<string, number[]>;
    text: string | null;
  }

  /** A row of the sheet of bites. */
  interface Bite {
    id: string;
    figure: string;
    from: Square | null;
    dice: Record<string, number[]>;
    /** The dice that it waits for. Until it has them there is no `outcome`. */
    needs: string[];
    hits_on: number | null;
    called: string | null;
    outcome: string | null;
    total: number | null;
    defense: number | null;
    damage: number | null;
    critical: boolean;
    doubles: boolean;
    /** "none", the clicks taken or "ko"; null where only the real dial knows. */
    verdict: string | null;
    overruled: boolean;
    knocked: string;
  }

  /** The map, funnel, sharks and blocking squares are there only at a table that tracks them. */
  interface State {
    round: number;
    stage: string;
    storm: boolean;
    player: Seat | null;
    mover: Seat | null;
    actions_used: number;
    /** Figures whose new shark has yet to be placed. */
    incoming: string[];
    points: Record<Seat, number>;
    figures: Figure[];
    blow: Attack | null;
    bites: Bite[];
    edition: string | null;
    last_acted: Seat | null;
    /** How the storm differs from the printed one. */
    house_rules: string[];
    /** Where the bystanders go, in round 1. */
    set_up?: string | null;
    stranded?: number;
    bystanders?: Square[];
    map: { width: number; height: number };
    funnel: Square;
    sharks: Square[];
    blocking: Square[];
  }

  interface Reading {
    kind: string;
    name: string;
    points: number | null;
    copies: number;
  }

  /** A line of a roster file, and how it was read. */
  interface Line extends Reading {
    line: number;
    text: string;
    /** The answers, if it is a question. */
    choices: Reading[];
    note: string;
    unit: Partial<Unit>;
  }

  /** A figure as a roster file was read. */
  interface Unit {
    name: string;
    points: number;
    unit_id?: string;
    dial?: Click[];
    starting_lines?: { points: number; dial: Click[] }[];
  }
}
