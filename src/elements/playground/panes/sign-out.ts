import { serverOf } from '../../../store/state.js';
import { LazyModule } from '../../controllers/lazy-module.js';
import { LocalizeController } from '../../controllers/localize.js';
import { StoreController } from '../../controllers/store.js';
import { define, InternalElement } from '../../element.js';
import { loadDetails } from '../../server-status/load.js';

/** For a compact box, which has no status bar to hold this button. */
class SignOut extends InternalElement {
  private readonly playground = new StoreController(this, ({ servers, selected }) => [
    servers,
    selected,
  ]);
  private readonly localize = new LocalizeController(this);
  private readonly details = new LazyModule(this, () =>
    this.server?.hasCredentials ? loadDetails : undefined,
  );

  private get server() {
    const { state } = this.playground;
    return serverOf(state, state?.selected);
  }

  protected override render(): unknown {
    const { store } = this.playground;
    const { server, details, localize } = this;
    return store && server && details.value?.renderSignOutAlone(localize.value, store, server);
  }
}

define({ 'mcp-internal-sign-out': SignOut });
