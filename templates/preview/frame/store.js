// What the page knows: the server's latest state, and the viewer's choices.

const usual = { flip: false, bleed: false, trim: false, safe: false, zoom: innerWidth < 600 ? 0.8 : 1 };

export const store = {
  // Null until the game has been read.
  state: null,
  isConnected: true,
  // The names of the games that are served, and the number of this one.
  games: [],
  game: 0,
  view: { ...usual, ...JSON.parse(sessionStorage.getItem("view")) },
};

const renderers = [];

export const onRender = (renderer) => renderers.push(renderer);

// Brings the whole page up to date. It is called often, so a renderer does little where nothing has changed.
export function render() {
  for (const renderer of renderers) renderer();
}

export function choose(choices) {
  sessionStorage.setItem("view", JSON.stringify(Object.assign(store.view, choices)));
  render();
}

export const canEdit = () => store.isConnected && !store.state.readOnly;
