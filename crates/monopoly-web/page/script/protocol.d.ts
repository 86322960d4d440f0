// What the server sends and takes. Its side of each shape is in src/show/ and src/request.rs.
// Players and squares are numbers from 0. Every amount that is shown comes as text.

interface Refusal {
  code: string;
  message: string;
}

type Side = "bottom" | "left" | "top" | "right";

interface Board {
  title: string;
  currency: string;
  columns: number;
  rows: number;
  most_houses: number;
  squares: Square[];
}

interface Square {
  name: string;
  short_name: string[];
  kind: string;
  column: number;
  row: number;
  side: Side;
  amount: string | null;
  deed: TitleDeed | null;
}

interface TitleDeed {
  set: string | null;
  order: number;
  colour: string;
  ink: string;
  rents: [string, string][];
  costs: [string, string][];
}

interface RuleChoice {
  edition: string | null;
  preset: string | null;
  settings: Record<string, string>;
}

interface RulesForm {
  choice: RuleChoice;
  editions: RulesEntry[];
  presets: RulesEntry[];
  settings: RulesField[];
}

interface RulesEntry {
  key: string | null;
  title: string;
  summary: string;
}

interface RulesField {
  key: string;
  label: string;
  meaning: string;
  value: boolean | number;
  range: [number, number] | null;
  is_changed: boolean;
}

interface Scene {
  facts: string[];
  active: number;
  dice: Dice | null;
  marked: number[];
  turn_order: number[];
  players: Player[];
  deeds: OwnedDeed[];
}

interface Player {
  name: string;
  letter: string;
  cash: string;
  worth: string;
  square: number;
  is_in: boolean;
  is_in_jail: boolean;
  jail_cards: number;
  notes: string[];
}

interface OwnedDeed {
  square: number;
  owner: number;
  houses: number;
  has_hotel: boolean;
  is_mortgaged: boolean;
  rent: string;
  rent_row: number | null;
  words: string;
}

interface Dice {
  faces: number[];
  speed: string | null;
  words: string;
}

interface Line {
  text: string;
  turn_of?: number;
}

interface Beat extends Line {
  milliseconds: number;
  motion?:
    | { type: "throw"; dice: Dice }
    | { type: "walk"; player: number; path: number[] }
    | { type: "card" };
}

interface Table {
  seats: Seat[];
  options: TableOptions;
  watchers: number;
  seed: string | null;
  rematch: string | null;
  game: Game | null;
}

interface Seat {
  name: string;
  letter: string;
  level: string | null;
  is_host: boolean;
  is_present: boolean;
  has_stand_in: boolean;
}

interface TableOptions {
  hints: boolean;
  clock: number;
  pace: string;
}

interface Game {
  step: number;
  scene: Scene;
  status: string;
  is_waiting_for_person: boolean;
  is_over: boolean;
  round: number;
  seconds_to_decide: number | null;
  seconds_to_play: number | null;
}

interface You {
  is_host: boolean;
  seats: number[];
  may_ask_to_act: number[];
  has_asked_to_act: number[];
  prompt: Prompt | null;
}

interface Prompt {
  seat: number;
  question: string;
  notes: string[];
  choices: Choice[];
  offer: Offer | null;
  bids: BidForm[];
  squares: Record<number, Choice[]>;
  squares_label: string | null;
  dealing: { label: string; partners: number[]; refusal: string | null } | null;
}

interface Choice {
  label: string;
  description?: string;
  action: unknown;
  refusal?: string;
  warning?: string;
}

interface BidForm {
  label: string;
  least: number;
  most: number;
  quick: Choice[];
  open: Choice;
  secret: Choice;
}

interface Offer {
  from: number;
  to: number;
  give: Bundle;
  take: Bundle;
}

interface Bundle {
  deeds: number[];
  cash: number;
  jail_cards: number;
}

interface DealPreview {
  notes: string[];
  send: Choice;
}

interface Update {
  type: "table";
  table: Table;
  beats: Beat[];
  you: You;
}

/** All that a table sends without being asked. */
type News = Update | { type: "board"; board: Board; form: RulesForm } | { type: "log"; lines: Line[] };

type Message =
  | News
  | { type: "welcome"; token: string }
  | { type: "goodbye"; refusal: Refusal }
  | { type: "reply"; id: number; answer?: unknown; refusal?: Refusal };

interface Invitation {
  link: string;
  is_local: boolean;
  code: string[];
}

interface Round {
  frames: { step: number; beats: Beat[]; scene: Scene }[];
}

interface Review {
  chances: number[][];
  fortunes: string[];
  turning_points: Remark[];
  mistakes: Remark[];
}

interface Remark {
  player: number;
  round: number;
  step: number;
  text: string;
}

interface Layout {
  rules: RuleChoice;
  players: LaidPlayer[];
  deeds: [square: number, owner: number, level: number, isMortgaged: boolean][];
  next: number;
  round: number;
  landed: boolean;
  pot: number | null;
  advised: number | null;
}

interface LaidPlayer {
  name: string;
  cash: number | null;
  square: number;
  jail_misses: number | null;
  jail_cards: number;
}

interface LaidOut {
  board: Board;
  form: RulesForm;
  letters: string[];
  starting_cash: number;
  has_pot: boolean;
  problem: string | null;
  file: string | null;
}

interface Analysis {
  chances: { share: number; words: string }[];
  method: string;
  advice: { heading: string; moves: Suggestion[]; deals: Suggestion[]; certainty: string };
}

interface Suggestion {
  chance: string;
  text: string;
}
