// Classic's part of the phone page is the board.

export { figures, verbs } from "./crossword.js";
