// The release build puts this before the splitter's loader, which streams each lazy part. That fails
// on a host that sends the wrong MIME type, and in Chromium it makes a running game stutter.
// The name hides the global one from that loader alone.
// eslint-disable-next-line no-unused-vars
const WebAssembly = {
  /** @type {(response: Promise<Response>, imports: globalThis.WebAssembly.Imports) => Promise<unknown>} */
  instantiateStreaming: async (response, imports) => globalThis.WebAssembly.instantiate(await (await response).arrayBuffer(), imports),
};
