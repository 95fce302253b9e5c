import { childController, ignore } from '../../base/async.js';
import { stringifyJson } from '../../base/json.js';
import { webUrl } from '../../base/url.js';
import { asText, type JsonObject } from '../../base/values.js';
import { CLIENT_INFO } from '../../protocol/versions.js';
import { isDestructive, type Entry, type EntryKind } from '../../store/catalogue.js';
import { storeError } from '../../store/errors.js';
import type { Store } from '../../store/store.js';
import { readUnlistedResource } from '../../store/unlisted-resource.js';
import { AppBridge } from '../../vendor/apps-bridge.js';
import { appError } from './errors.js';

const MOST_AT_ONCE = 64;

/** Something that an app may do only if the reader agrees. */
export type AppRequest = { link: URL } | { tool: Entry; args: JsonObject };

export interface AppHost {
  store: Store;
  serverKey: string;
  /** Aborts when the app ends. */
  signal: AbortSignal;
  ask(request: AppRequest, signal: AbortSignal): Promise<boolean>;
  log(kind: string, data: unknown): void;
}

/** A message between windows cannot carry an `ExactNumber`, so an app gets the nearest number. */
export const plain = <Shape>(value: unknown): Shape => JSON.parse(stringifyJson(value)) as Shape;

/** The official bridge, with each request that an app can make bound to the app's own server. */
export function createBridge(host: AppHost): AppBridge {
  const { store, serverKey } = host;
  const bridge = new AppBridge(null, CLIENT_INFO, {
    openLinks: {},
    serverTools: {},
    serverResources: {},
    logging: {},
    message: { text: {} },
    updateModelContext: { text: {}, structuredContent: {} },
  });
  const own = (kind: EntryKind) =>
    store.state.catalogue[kind].filter((entry) => entry.server.key === serverKey);
  const listed = (list: Entry['list']) =>
    own('resource')
      .filter((entry) => entry.list === list)
      .map(({ definition }) => definition);

  /** The tools that the reader has let this app run. One that is marked destructive is never among them. */
  const allowed = new Set<unknown>();
  const approve = async (tool: Entry, args: JsonObject, signal: AbortSignal) => {
    if (allowed.has(tool.definition)) return true;
    const agreed = await host.ask({ tool, args }, signal);
    if (agreed && !isDestructive(tool.definition)) allowed.add(tool.definition);
    return agreed;
  };

  let underWay = 0;
  const serve =
    <Params>(work: (params: Params, signal: AbortSignal) => unknown) =>
    async <Result>(params: Params, { mcpReq }: { mcpReq: { signal: AbortSignal } }) => {
      if (underWay >= MOST_AT_ONCE) throw appError('appBusy', { count: MOST_AT_ONCE });
      const control = childController(host.signal, mcpReq.signal);
      underWay++;
      try {
        return plain<Result>(await work(params, control.signal));
      } finally {
        underWay--;
        control.abort();
      }
    };

  bridge.oncalltool = serve(({ name, arguments: given = {} }, signal) => {
    const tool = own('tool').find((entry) => entry.name === name);
    if (!tool) throw storeError('unknownTool', { name });
    // The reader is shown what will be sent: a message may hold values that JSON cannot.
    const args = plain<JsonObject>(given);
    const confirm = () => approve(tool, args, signal);
    return store.call(tool, args, { origin: 'app', signal, confirm }).result;
  });
  bridge.onreadresource = serve(({ uri }, signal) => {
    const entry = own('resource').find(({ list, name }) => list === 'resources' && name === uri);
    // The gate knows only what is listed, and a server may serve more than that.
    return entry
      ? store.call(entry, {}, { origin: 'app', signal }).result
      : readUnlistedResource(store, serverKey, uri, signal);
  });
  bridge.onlistresources = serve(() => ({ resources: listed('resources') }));
  bridge.onlistresourcetemplates = serve(() => ({
    resourceTemplates: listed('resourceTemplates'),
  }));
  bridge.onopenlink = serve(async ({ url }, signal) => {
    const link = webUrl(url);
    return { isError: !(link && (await host.ask({ link }, signal))) };
  });

  // There is no conversation here, so the reader sees what a model would be told.
  const show = (kind: string) =>
    serve(({ content = [], structuredContent }: JsonObject & { content?: JsonObject[] }) => {
      for (const { type, text } of content) host.log(kind, asText(text) || type);
      if (structuredContent) host.log(kind, structuredContent);
      return {};
    });
  bridge.onmessage = show('message');
  bridge.onupdatemodelcontext = show('context');
  bridge.addEventListener('loggingmessage', ({ level, data }) => host.log(level, data));
  bridge.onerror = ignore;
  return bridge;
}
