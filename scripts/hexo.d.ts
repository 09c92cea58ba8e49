// The part of Hexo that packaging/npm/hexo.cjs uses.
declare const hexo: {
  config: { root: string };
  log: { warn(format: string, ...values: unknown[]): void };
  extend: {
    tag: { register(name: string, render: (words: string[]) => string): void };
    generator: { register(name: string, files: () => { path: string; data: Buffer }[]): void };
    injector: { register(place: string, html: string): void };
  };
};
