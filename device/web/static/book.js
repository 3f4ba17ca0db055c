// A book, such as the Dikshunary, browsed a letter at a time without disturbing the device.

import { Component, h } from "./preact.js";
import { ask, UNREACHED } from "./connection.js";
import { button, hint, openDialog, row } from "./elements.js";

class Book extends Component {
  componentDidMount() {
    this.turnTo("");
  }

  async turnTo(letter) {
    const reply = await ask("browse", { body: JSON.stringify({ book: this.props.title, letter }) }).catch(() => null);
    this.setState(reply?.status === 200 ? { ...reply.body, error: "" } : { error: reply?.body?.error ?? UNREACHED });
  }

  render(_, { letters, letter, rows, more, error }) {
    if (!letters) return hint(error || "Opening…");
    const tab = (each) => button(each, () => this.turnTo(each), "quiet rapid", { "aria-pressed": each === letter });
    return [
      h("div", { class: "letters" }, letters.map(tab)),
      hint(error || (rows.length ? "" : "Nothing is in it yet.")),
      rows.map((each) => row(each)),
      more > 0 && hint(`And ${more} more.`),
    ];
  }
}

export const bookButton = (title) => button(title, () => openDialog(title, null, () => h(Book, { title })), "quiet");
