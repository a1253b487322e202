// The bundle, the development server and the unit test runner.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { po } from 'gettext-parser';
import { transformWithOxc, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { defineConfig } from 'vitest/config';

const SOURCE = fileURLToPath(new URL('./src', import.meta.url));
const WORKER = 'src/worker/serviceWorker.ts';

/** Bundled once for the tests, because they have hundreds of modules. */
const MUI_PACKAGES = [
  // The app must share its copy of Emotion with MUI.
  '@emotion/cache',
  '@emotion/react',
  '@mui/material',
  '@mui/material/Modal',
  '@mui/material/styles',
  '@mui/material/SvgIcon',
  '@mui/material/Unstable_TrapFocus',
  '@mui/material/utils',
  '@mui/x-charts/BarChart',
  '@mui/x-charts/LineChart',
];

/** Patterns for paths in `src/domain`. */
const DEMO_RULES = [
  '\\w+/(ownRecord|caseManagers|familyCopies|trash|history|observations|words|reportPeriod)',
  '\\w+/(callOrder|checkIns|skillProgress)',
  'attendance/(meeting|rolls|rules)',
  'schedule/steps',
  'seating/(rooms|chart)',
];

/** A few large files compress better, and load sooner, than one for each shared module. */
const CHUNKS = [
  { name: 'start', tags: ['$initial' as const] },
  // With all that it imports, so that the grid opens after one request and without MUI.
  { name: 'grid', test: /features\/grades\/GradeTrackerPage/ },
  // Small rules that several screens share. The demo starts with all of them.
  {
    name: 'rules',
    test: new RegExp(`src/domain/(${DEMO_RULES.join('|')})\\.ts`),
  },
  { name: 'icons', test: /@mui\/icons-material/ },
  {
    name: 'controls',
    // Without the two that would bring a large library along.
    test: /@mui\/material|src\/ui\/(print\/|(?!Markdown|ExportButtons)\w+\.ts)/,
    minShareCount: 2,
  },
  { name: 'forms', test: /src\/ui\/forms/, minShareCount: 2 },
];

/**
 * A screen's large shared chunks are fetched along with it. The small ones are left for the browser
 * to find while those arrive, since naming them all for each screen would lengthen the start script.
 */
function largeChunks(_: string, needed: string[]): string[] {
  return needed.filter((file) => CHUNKS.some(({ name }) => file.startsWith(`assets/${name}-`)));
}

interface ChunkInfo {
  name: string;
  isDynamicEntry: boolean;
  facadeModuleId?: string | null;
}

/** The start script lists every chunk. One that is only shared code does without a name there. */
function chunkFileNames({ name, isDynamicEntry, facadeModuleId }: ChunkInfo) {
  // Named like the catalogs, so that the service worker leaves them out too.
  if (facadeModuleId?.includes('/translations/')) return 'assets/catalog-[name]-[hash:7].js';
  const isNamed = isDynamicEntry || CHUNKS.some((group) => group.name === name);
  return isNamed ? 'assets/[name]-[hash:7].js' : 'assets/[hash:7].js';
}

/**
 * Makes `@mui/icons-material/Undo?plain`: the same shape, drawn by `ui/plain/createIcon.tsx`. The
 * icon as MUI ships it would bring MUI's theme and Emotion into the screens that open without them.
 */
function plainIcons(): Plugin {
  const prefix = '\0plain-icon:';
  return {
    name: 'plain-icons',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^@mui\/icons-material\/\w+\?plain$/ },
      handler: (id) => prefix + basename(id, '?plain'),
    },
    load: {
      filter: { id: new RegExp(`^${prefix}`) },
      handler(id) {
        const file = `node_modules/@mui/icons-material/${id.slice(prefix.length)}.mjs`;
        const code = readFileSync(new URL(file, import.meta.url), 'utf8');
        return code.replace('./utils/createSvgIcon.mjs', '@/ui/plain/createIcon');
      },
    },
  };
}

/** Marks the icons that point along a line of text. `baseline.css` turns them around in Arabic. */
function mirroredIcons(): Plugin {
  const names = 'Arrow(Back|Forward)|Chevron(Left|Right)|Logout|OpenInNew|Reply|Send|Undo';
  return {
    name: 'mirrored-icons',
    transform: {
      filter: { id: new RegExp(`(icons-material/|plain-icon:)(${names})(Outlined)?(\\.mjs)?$`) },
      handler: (code) => ({
        code: code.replace('"path", {', '$& className: "mirrored",'),
        map: null,
      }),
    },
  };
}

/**
 * Gives the app a copy of fflate apart from that of the Excel writer. A module is in one chunk only,
 * so a shared copy would bring the writer's ZIP code into the start script.
 */
function ownFflate(): Plugin {
  return {
    name: 'own-fflate',
    enforce: 'pre',
    apply: 'build',
    resolveId: {
      filter: { id: /^fflate$/ },
      async handler(id, importer) {
        if (!importer?.includes('/src/lib/sealing/')) return null;
        const found = await this.resolve(id, importer);
        return found && { id: `${found.id}?sealing`, moduleSideEffects: false };
      },
    },
  };
}

/** React Router's package points at its development build, which has the texts of its warnings. */
function productionRouter(): Plugin {
  return {
    name: 'production-router',
    enforce: 'pre',
    apply: 'build',
    resolveId: {
      filter: { id: /^react-router(\/dom)?$/ },
      async handler(id, importer) {
        const found = await this.resolve(id, importer);
        return found && { ...found, id: found.id.replace('/development/', '/production/') };
      },
    },
  };
}

/** Leaves the pages' descriptions out of the bundle. Only the server uses them. */
function pageTitlesOnly(): Plugin {
  return {
    name: 'page-titles-only',
    enforce: 'pre',
    apply: 'build',
    transform: {
      filter: { id: /\/data\/pages\.json$/ },
      handler(json) {
        const pages: unknown = JSON.parse(json);
        return { code: JSON.stringify(pages, ['path', 'title']), map: null };
      },
    },
  };
}

/** All the .po files of a language, as the `Catalog` of `lib/language/translator.ts`. */
function compileCatalog(files: string[]): string {
  const parsed = files.map((file) => po.parse(readFileSync(file)));
  const messages = parsed
    .flatMap(({ translations }) => Object.values(translations))
    .flatMap((group) => Object.values(group))
    .filter(({ msgid, msgstr }) => msgid && msgstr.every(Boolean))
    .map(({ msgctxt, msgid, msgstr }) => [msgctxt ? `${msgctxt}\u0004${msgid}` : msgid, msgstr]);
  const pluralForms = parsed[0]?.headers['Plural-Forms'];
  return JSON.stringify({ pluralForms, messages: Object.fromEntries(messages) });
}

/** Makes `virtual:catalogs`, which has a function to fetch each language in `src/locales`. */
function catalogs(): Plugin {
  const prefix = '\0words/';
  const locales = `${SOURCE}/locales`;
  return {
    name: 'catalogs',
    resolveId: {
      filter: { id: /^virtual:catalog/ },
      handler: (id) => prefix + id.slice('virtual:'.length),
    },
    load: {
      filter: { id: new RegExp(`^${prefix}`) },
      handler(id) {
        const code = id.split('-')[1];
        if (!code) {
          const loader = (name: string) => `${name}: () => import('virtual:catalog-${name}')`;
          return `export default { ${readdirSync(locales).map(loader).join()} };`;
        }
        const names = readdirSync(`${locales}/${code}`).filter((name) => name.endsWith('.po'));
        const files = names.map((name) => `${locales}/${code}/${name}`);
        for (const file of files) this.addWatchFile(file);
        return `export default ${compileCatalog(files)};`;
      },
    },
  };
}

/** Such as `title-3fa9c`. One short ending for a whole file compresses better than Vite's own. */
function scopedClassName(name: string, file: string): string {
  const path = relative(import.meta.dirname, file);
  return `${name}-${createHash('sha256').update(path).digest('hex').slice(0, 5)}`;
}

/**
 * Chromium keeps compiled code only for the functions that have run by the end of a script. This
 * first line has it compile, and so keep, those that draw the screen as well.
 */
function compileHint(): Plugin {
  return {
    name: 'compile-hint',
    generateBundle: {
      // After Vite has put its own first line into the scripts.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

/** Emits the service worker, with the list of this build's files before it. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter((name) => /^assets\/.*(?<!\.br|\.gz)$/.test(name));
      // Only teachers have the worker, and their screens are in English.
      const inEnglish = assets.filter((name) => !name.startsWith('assets/catalog-'));
      const files = [...inEnglish, ...readdirSync('public')].map((name) => `/${name}`);
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      if (!entry) this.error('The bundle has no script to start with.');
      const release = JSON.stringify({ entry: `/${entry.fileName}`, files });
      const { code } = await transformWithOxc(readFileSync(WORKER, 'utf8'), WORKER, {
        sourceType: 'script',
      });
      const source = `const RELEASE = ${release};\n${code}`;
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  };
}

/** What a test file cannot take back, and so may not do in a process that other files share. */
const LASTING_EFFECTS = [
  /vi\.(mock|doMock|stubEnv)\(/,
  // jsdom draws no more frames if its own timer was a fake one.
  /vi\.useFakeTimers\((?!.*toFake: \['Date'\])/,
  /addEventListener|fake-indexeddb/,
  // The whole app, which listens and polls for as long as its page lives.
  /\b(createAppRouter|startDemo|App)\b.* from /,
];

/**
 * Starting jsdom, React and MUI takes longer than most files' tests, so files share a process where
 * they can. `widgets/testing/setup.ts` clears up between them.
 */
function testProjects() {
  const files = { rules: [] as string[], screens: [] as string[], alone: [] as string[] };
  for (const name of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })) {
    if (!/\.test\.tsx?$/.test(name)) continue;
    const code = readFileSync(`${SOURCE}/${name}`, 'utf8');
    const shared = code.includes('@vitest-environment jsdom') ? files.screens : files.rules;
    const group = LASTING_EFFECTS.some((effect) => effect.test(code)) ? files.alone : shared;
    group.push(`src/${name}`);
  }
  return Object.entries(files).map(([name, include]) => ({
    extends: true as const,
    test: { name, include, isolate: name === 'alone' },
  }));
}

export default defineConfig({
  plugins: [
    react(),
    plainIcons(),
    mirroredIcons(),
    ownFflate(),
    productionRouter(),
    pageTitlesOnly(),
    catalogs(),
    compileHint(),
    serviceWorker(),
    // The server renders index.html for each request, so a compressed copy would go unused.
    compression({ algorithms: ['brotliCompress', 'gzip'], exclude: /\.html$/ }),
  ],
  // The server puts a fresh nonce in its place on each page.
  html: { cspNonce: 'CSP_NONCE' },
  css: { modules: { generateScopedName: scopedClassName } },
  resolve: {
    alias: { '@': SOURCE },
  },
  build: {
    // Assets stay files, so the content security policy need not allow data: URLs.
    assetsInlineLimit: 0,
    // One style sheet, so that no screen waits for a second one.
    cssCodeSplit: false,
    // Every browser that runs the app can preload modules.
    modulePreload: { polyfill: false, resolveDependencies: largeChunks },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS }, chunkFileNames } },
  },
  server: {
    proxy: { '/api': process.env.TOOLKIT_DEV_API ?? 'http://127.0.0.1:8080' },
    // The user manual and the tables that the server shares live outside this folder.
    fs: { allow: ['.', '../docs/manual', '../data'] },
  },
  test: {
    projects: testProjects(),
    maxWorkers: '100%',
    // Room for short-lived objects, so that less time goes to collecting them.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    // A file that needs a DOM opens with `// @vitest-environment jsdom`.
    environment: 'node',
    setupFiles: ['src/widgets/testing/setup.ts'],
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // MUI's modules use directory imports, which Node cannot resolve by itself.
    server: { deps: { inline: [/@mui\//] } },
    deps: {
      optimizer: {
        client: { enabled: true, include: [...MUI_PACKAGES, 'date-fns'] },
        ssr: { enabled: true, include: ['date-fns'] },
      },
    },
  },
});
