import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { ServeLink } from '../../store/serve/link.js';

/** Updates an element with each new state of its `link`. */
export class LinkController implements ReactiveController {
  private unsubscribe?: () => void;

  constructor(private readonly host: ReactiveControllerHost & { link: ServeLink }) {
    host.addController(this);
  }

  hostConnected(): void {
    this.unsubscribe = this.host.link.subscribe(() => this.host.requestUpdate());
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.unsubscribe?.();
  }
}
