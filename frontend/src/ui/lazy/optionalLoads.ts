// Downloads under way that their page can do without. When one fails, `app/chunks.ts` does not reload.
export const optionalLoads = new Set<Promise<unknown>>();
