// The module that `catalogs` in `vite.config.ts` makes from the .po files.
declare module 'virtual:catalogs' {
  const catalogs: Partial<
    Record<string, () => Promise<{ default: import('./translator').Catalog }>>
  >;
  export default catalogs;
}
