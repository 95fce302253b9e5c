import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Imports a module. It must be a constant, since its identity names the module. */
export type Loader<Module> = () => Promise<Module>;

const loaded = new WeakMap<Loader<unknown>, unknown>();
const loading = new WeakMap<ReactiveControllerHost, Set<Promise<void>>>();

// After these, only a click or another update tries again.
const RETRY_DELAYS = [1000, 2000, 4000, 8000];

/** Loads a module ahead of its use, so that it is there for the first render. */
export async function preload<Module>(loader: Loader<Module>): Promise<Module> {
  const module = await loader();
  loaded.set(loader, module);
  return module;
}

/** The imports that a host is waiting for. */
export const pendingImports = (host: ReactiveControllerHost): Promise<void>[] => [
  ...(loading.get(host) ?? []),
];

/** Imports a module once its host needs it, and again if that fails. */
export class LazyModule<Module> implements ReactiveController {
  /** True from a failed import until one succeeds. */
  failed = false;
  private isLoading = false;
  private failures = 0;
  private notBefore = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `needed` is asked before each update, and gives the loader while the module is wanted. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly needed: () => Loader<Module> | undefined,
  ) {
    host.addController(this);
  }

  /** Undefined until it has loaded, and while it is not needed. */
  get value(): Module | undefined {
    const loader = this.needed();
    return loader && (loaded.get(loader) as Module | undefined);
  }

  hostConnected(): void {
    if (this.failed) this.load();
  }

  hostUpdate(): void {
    if (this.value || Date.now() >= this.notBefore) this.load();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  readonly load = (): void => {
    const { host } = this;
    const loader = this.needed();
    if (!loader || loaded.has(loader)) this.failed = false;
    if (!loader || loaded.has(loader) || this.isLoading) return;
    this.isLoading = true;
    const imports = loading.get(host) ?? new Set();
    const settled: Promise<void> = preload(loader)
      .catch(() => this.fail())
      .then(() => {
        this.isLoading = false;
        imports.delete(settled);
        host.requestUpdate();
      });
    loading.set(host, imports.add(settled));
  };

  private fail(): void {
    const delay = RETRY_DELAYS[this.failures++];
    this.failed = true;
    // The update that shows the failure must not set off the next attempt.
    this.notBefore = Date.now() + 500;
    clearTimeout(this.timer);
    if (delay) this.timer = setTimeout(this.load, delay);
  }
}
