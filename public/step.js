// Runs the step of the course that the hash names. Some hosts drop a query when they redirect.

// A published site has fingerprinted assets, and a bundle for the steps alone.
const name = /[0-9a-f]{16}\/step\.js$/.test(import.meta.url) ? "course" : "full";
/** @type {{ default(): Promise<unknown>, runStep(step: number): void }} */
const bundle = await import(`./${name}.js`);
await bundle.default();
bundle.runStep(Number(location.hash.slice(1)));
