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
    this.connection?.credentials.present ? loadDetails : undefined,
  );

  private get connection() {
    const { store, state } = this.playground;
    return state?.selected && store?.servers.of(state.selected)?.connection;
  }

  protected override render(): unknown {
    const { connection } = this;
    return connection && this.details.value?.renderSignOutAlone(this.localize.value, connection);
  }
}

define({ 'mcp-internal-sign-out': SignOut });
