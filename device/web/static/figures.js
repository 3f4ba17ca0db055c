// What the device shows beside its panel, by kind.
import { Component, h } from "./preact.js";
import { ask, pause } from "./connection.js";

const PICTURE_PATIENCE_MS = 15_000;

// Fetched by script, because an <img> cannot send the seat's token.
class Picture extends Component {
  async componentDidMount() {
    while (!this.gone) {
      const reply = await ask(`picture/${this.props.name}`, { type: "blob", patience: PICTURE_PATIENCE_MS }).catch(() => null);
      if (reply?.status === 200 && !this.gone) return this.setState({ url: URL.createObjectURL(reply.body) });
      await pause();
    }
  }

  componentWillUnmount() {
    this.gone = true;
    URL.revokeObjectURL(this.state.url);
  }

  render({ name, alt, className }, { url }) {
    const [width, height] = name.match(/\d+/g);
    return h("img", { class: className, src: url, alt: url ? alt : "", width, height });
  }
}

export const picture = (name, alt, className = "picture") => h(Picture, { key: name, name, alt, className });

export const figures = { picture: ({ key }) => picture(key, "What the camera saw") };
