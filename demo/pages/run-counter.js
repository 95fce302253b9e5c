import { html, LitElement, StoreController } from '/mcp-playground/mcp-playground.js';

/** Counts the runs of the playground around it, and offers the last one again. */
class RunCounter extends LitElement {
  playground = new StoreController(this, ({ runs }) => [runs]);

  render() {
    const runs = this.playground.state?.runs ?? [];
    const last = runs.at(-1);
    return html`Runs: ${runs.length}
    ${last && html`<button @click=${() => this.repeat(last)}>Repeat ${last.entry.title}</button>`}`;
  }

  repeat({ entry, args }) {
    this.playground.store.call(entry, args, { origin: 'reader' });
  }
}

customElements.define('run-counter', RunCounter);
