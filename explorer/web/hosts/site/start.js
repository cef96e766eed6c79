// site.js, a plain script. It reads the files that `explorer.site.scripts` wrote, and starts main.js.
// `publish` puts `self.site` above this, and `tell` is page.html's.

{
  const page = /** @type {SitePage} */ (/** @type {unknown} */ (self));
  const base = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

  /** @type {Site["gzipped"]} */
  const gzipped = async (address, fetchPriority = "high") => {
    /** @type {HTMLScriptElement & {gzipped?: string}} */
    const script = Object.assign(document.createElement("script"), { src: new URL(address, base), fetchPriority });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
    if (!script.gzipped) throw new Error(`${address.replace(/^files\/|-\w+\.js$/g, "")} could not be fetched.`);
    return (await fetch(`data:;base64,${script.gzipped}`)).arrayBuffer();
  };

  /** @type {Site["read"]} */
  const read = async (address) => {
    const stream = new Blob([await gzipped(address)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "content-type": "text/javascript" } });
  };

  const start = async () => {
    const [board, config, font] = await Promise.all([page.site.board, page.site.config, page.site.font].map(read));
    document.fonts.add(new FontFace("Source Sans", await font.arrayBuffer(), { weight: "200 900" }));
    Object.assign(page.site, await config.json(), { base, gzipped, read });
    await (await import(URL.createObjectURL(await board.blob()))).default();
  };

  start().catch(({ name, message }) =>
    tell(name === "Error" ? `its ${message} Reload in a minute.` : `it needs a more recent browser. (${message})`),
  );
}
