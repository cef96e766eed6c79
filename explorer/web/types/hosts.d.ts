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

/** The worker's source, the Python module to call, the packs that it starts with, and each file, gzipped. */
interface EngineConfig {
  worker: string;
  module: string;
  packs: string[];
  file(name: string): Promise<ArrayBuffer>;
}

/** What `explorer.site.pages` writes, and what start.js adds. */
interface Site {
  board: string;
  config: string;
  font: string;
  settings: Settings;
  defaults: Record<string, unknown>;
  maxPoints: string;
  files: import("../hosts/site/files.js").FileSettings;
  engine: Omit<EngineConfig, "file">;
  openings: { message: Message; file: string; slow: boolean }[];
  addresses: Record<string, string>;
  plotly: string;
  base: URL;
  gzipped(address: string, priority?: RequestPriority): Promise<ArrayBuffer>;
  read(address: string): Promise<Response>;
}
interface SitePage {
  site: Site;
}
/** page.html's: says why the site cannot start. */
declare function tell(words: string): void;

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
    engine(): undefined;
    course(): string | undefined;
    call(...args: unknown[]): { toJs(): [result: unknown, pack?: string]; destroy(): void };
  };
}

/** A service worker's globals, which cannot be loaded beside the DOM's. `publish` adds `site`. */
interface SiteWorkerScope {
  site: { start: string; files: string[] };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: {
      request: Request;
      respondWith(response: Promise<Response>): void;
      waitUntil(work: Promise<void>): void;
    }) => void,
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
