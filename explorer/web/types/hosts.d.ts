// What the notebook's and the site's code meets outside the board.

/** The part of anywidget's model that the board uses. `explorer.notebook.widget` is its other side. */
interface WidgetModel {
  get(name: "_document"): string;
  get(name: "_settings"): Settings;
  set(name: "_document", text: string): void;
  save_changes(): void;
  send(content: object, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
  on(event: "change:_document" | "comm_live_update", listener: () => void): void;
  on(
    event: "msg:custom",
    listener: (message: { board?: string; text?: string; plotly?: boolean }, buffers: DataView<ArrayBuffer>[]) => void,
  ): void;
}

/** The address of the site's files, the Python module to call, and the size of what is fetched at the start. */
interface EngineConfig {
  assets: string;
  module: string;
  bytes: number;
}

/** `fetching` names a pack that a call is waiting for. */
type EngineState =
  { stage: "loading"; share: number } | { stage: "ready"; fetching?: string } | { stage: "failed"; error: string };

/** `explorer.site.engine.CALLS`. */
interface EngineCalls {
  answer(text: string): Uint8Array<ArrayBuffer> | string;
  recall_results(): void;
  cancel_jobs(): void;
  next_call(): Uint8Array | undefined;
  still_wanted(): boolean;
  finish(outcome: Uint8Array): void;
  run(call: Uint8Array): Uint8Array;
}

/** The part of Pyodide that the site calls. */
interface Pyodide {
  unpackArchive(archive: ArrayBuffer, format: "zip", options: { extractDir: string }): void;
  mountNodeFS(path: string, folder: string): void;
  pyimport(name: "importlib"): { invalidate_caches(): void };
  pyimport(name: string): {
    prepare(folder: string): string;
    call(...args: unknown[]): { toJs(): [result: unknown, pack?: string]; destroy(): void };
  };
}

/** A service worker's globals, which cannot be loaded beside the DOM's. `publish` adds `site`. */
interface SiteWorkerScope {
  site: { version: string; files: string[] };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

// The parts of Node.js that `site/prepare.mjs` uses.
declare module "node:process" {
  const process: { argv: string[]; exitCode: number };
  export default process;
}
declare module "node:url" {
  export function pathToFileURL(path: string): URL;
}
