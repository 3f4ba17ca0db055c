// A dealt hand on a mat of squares, and what a finger does to it. mat.py does the same on the device's own screen.
//
// No gesture depends on timing. A tap lights a letter, a drag from the lit letters traces a word, and any other drag
// moves a card. Whether the word counts is for the device. Points and squares are [down, across], and a letter is known
// by its place in the whole hand, nine to a card.
const WOBBLE = 0.35; // A finger that moves less than this many squares has only tapped.
const REACH = 0.42; // A trace takes a letter this near to its middle, so that a diagonal slips between its neighbours.
const TRACE_STEP = 0.2;

const distance = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);
const cardOf = (letter) => Math.floor(letter / 9);

export class Mat {
  // `cards` are bottom first, each with its place in the hand, its top left square, and its clockwise quarter turns.
  constructor({ hand, side, overlap, shortest }, cards) {
    Object.assign(this, { hand, side, overlap, shortest, cards });
    this.path = []; // The lit letters. They go with their cards, so a word can be built up as the cards are brought together.
    this.chosen = 0; // The card that was last touched.
    this.finger = null;
  }

  get word() {
    return this.path.map((letter) => this.hand.join("")[letter]).join("");
  }

  // Where the chosen card's corner is, while it is being carried.
  get carriedTo() {
    const { finger } = this;
    if (!finger?.hasMoved || finger.traces) return null;
    const { row, col } = this.placement(this.chosen);
    return [row, col].map((from, axis) => Math.min(Math.max(from + finger.at[axis] - finger.start[axis], 0), this.side - 3));
  }

  placement(card) {
    return this.cards.find((each) => each.card === card);
  }

  squareOf(letter) {
    const { row, col, turns } = this.placement(cardOf(letter));
    let [down, across] = [Math.floor((letter % 9) / 3) - 1, (letter % 3) - 1];
    for (let turn = 0; turn < turns % 4; turn++) [down, across] = [across, -down];
    return [row + 1 + down, col + 1 + across];
  }

  // The uppermost, or -1 on the bare mat.
  letterAt(point) {
    const square = point.map(Math.floor);
    const letters = this.cards.flatMap(({ card }) => Array.from({ length: 9 }, (_, cell) => 9 * card + cell));
    return letters.reverse().find((letter) => distance(this.squareOf(letter), square) === 0) ?? -1;
  }

  // The nearest place for the chosen card.
  landing(corner) {
    const places = this.side - 2;
    const inTheWay = this.overlap ? [] : this.cards.filter(({ card }) => card !== this.chosen);
    return Array.from({ length: places * places }, (_, at) => [Math.floor(at / places), at % places])
      .filter(([down, across]) => inTheWay.every(({ row, col }) => Math.max(Math.abs(down - row), Math.abs(across - col)) >= 3))
      .reduce((best, square) => (distance(square, corner) < distance(best, corner) ? square : best));
  }

  turn() {
    this.lay(this.cards.map((each) => (each.card === this.chosen ? { ...each, turns: each.turns + 1 } : each)));
  }

  // As much of the word stays lit as can still be traced. A lone letter goes out.
  lay(cards) {
    this.cards = cards;
    const breaks = (letter, at) => this.letterAt(this.squareOf(letter)) !== letter || (at > 0 && !this.touch(this.path[at - 1], letter));
    const broken = this.path.findIndex(breaks);
    const kept = broken < 0 ? this.path : this.path.slice(0, broken);
    this.path = kept.length > 1 ? kept : [];
  }

  press(point) {
    const on = this.letterAt(point);
    this.finger = null;
    if (on < 0) {
      this.path = [];
      return;
    }
    this.chosen = cardOf(on);
    this.finger = { start: point, at: point, on, traces: this.path.includes(on) || this.follows(on), hasMoved: false };
  }

  move(point) {
    const { finger } = this;
    if (!finger || (!finger.hasMoved && distance(finger.start, point) < WOBBLE)) return;
    this.finger = { ...finger, at: point, hasMoved: true };
    if (!finger.traces) return;
    if (!finger.hasMoved) this.reach(finger.on);
    // A quick finger is reported only now and then, and must not skip the letters in between.
    const steps = Math.ceil(distance(finger.at, point) / TRACE_STEP);
    for (let step = 1; step <= steps; step++) {
      const between = finger.at.map((from, axis) => from + ((point[axis] - from) * step) / steps);
      const letter = this.letterAt(between);
      const isNear = letter >= 0 && distance([between[0] % 1, between[1] % 1], [0.5, 0.5]) <= REACH;
      if (isNear && (this.path.slice(-2).includes(letter) || this.follows(letter))) this.reach(letter);
    }
  }

  // Returns the word that was written, if any.
  lift() {
    const { finger, carriedTo, word } = this;
    this.finger = null;
    if (carriedTo) {
      const [row, col] = this.landing(carriedTo);
      this.lay([...this.cards.filter(({ card }) => card !== this.chosen), { ...this.placement(this.chosen), row, col }]);
    } else if (finger && !finger.hasMoved) {
      this.tap(finger.on);
    } else if (finger && word.length >= this.shortest) {
      this.path = [];
      return word;
    }
  }

  // A second tap on a lone letter turns its card. On any other lit letter, it puts the word back to before it.
  tap(letter) {
    const at = this.path.indexOf(letter);
    if (at === 0 && this.path.length === 1) this.turn();
    else if (at >= 0) this.path = this.path.slice(0, at);
    else this.path = this.follows(letter) ? [...this.path, letter] : [letter];
  }

  // The word goes on to this letter, or back to it.
  reach(letter) {
    const at = this.path.indexOf(letter);
    this.path = at < 0 ? [...this.path, letter] : this.path.slice(0, at + 1);
  }

  follows(letter) {
    return this.path.length > 0 && !this.path.includes(letter) && this.touch(this.path[this.path.length - 1], letter);
  }

  touch(first, second) {
    return distance(this.squareOf(first), this.squareOf(second)) < 2;
  }
}
