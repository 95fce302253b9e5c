import { Store } from '../../dist/lib/store/store.js';

/**
 * A store that lives as long as the test `t`, with the events that it has sent. `set` changes its
 * settings as a page does, and takes the members of a server's config too.
 */
export function createStore(t, settings = {}) {
  const heard = { call: [], result: [], error: [], message: [] };
  const listener =
    (type) =>
    (...args) =>
      heard[type].push(args) > 0;
  const store = new Store(
    Object.fromEntries(Object.keys(heard).map((type) => [type, listener(type)])),
  );
  const owner = {};
  function set(changes) {
    const { url, headers, ...rest } = Object.assign(settings, changes);
    store.configure({
      selected: store.state.selection.name,
      servers: [{ owner, config: { url, headers } }],
      ...rest,
    });
    delete settings.selected;
  }
  set({});
  t.after(() => store.servers.disconnect());
  const entry = (name) => store.state.catalogue.tool.find(({ id }) => id === name);
  return { store, set, heard, entry };
}

export async function connectedStore(t, settings) {
  const created = createStore(t, settings);
  await created.store.connect();
  return created;
}
