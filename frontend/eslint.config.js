// Lint rules, including the one that keeps imports running downward through the layers.
import path from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const SOURCE = path.join(import.meta.dirname, 'src');
const TESTS = ['src/**/*.test.{ts,tsx}'];
/** Each layer may import only those after it. */
const LAYERS = ['app', 'features', 'widgets', 'sync', 'api', 'domain', 'ui', 'lib'];
const VIEW_PACKAGES = /^(react|react-dom|react-redux|react-router-dom|@mui|@emotion)(\/|$)/;

/** A path's layer, and its unit: the feature for a feature's file, otherwise the layer. */
function locate(file) {
  const [layer, folder] = path.relative(SOURCE, file).split(path.sep);
  return { layer, unit: layer === 'features' ? `${layer}/${folder}` : layer };
}

function importProblem(file, specifier, typesOnly) {
  const from = locate(file);
  const relative = specifier.startsWith('.');
  if (!relative && !specifier.startsWith('@/')) {
    const impure = from.layer === 'domain' && VIEW_PACKAGES.test(specifier);
    return impure ? 'domain is pure: no React or MUI.' : null;
  }

  const to = locate(
    relative ? path.resolve(path.dirname(file), specifier) : path.join(SOURCE, specifier.slice(2)),
  );
  // Files outside src, such as the documentation and test data, belong to no layer.
  if (to.layer === '..' || !LAYERS.includes(from.layer) || to.unit === from.unit) return null;
  if (from.layer === to.layer) return 'A feature never imports another; move the shared part down.';
  if (relative) return `A relative import stays inside ${from.unit}; use @/.`;
  if (from.layer === 'domain' && specifier === '@/api/schema' && typesOnly) return null;
  if (from.layer === 'domain' && to.layer === 'ui') return 'domain is pure: no ui.';
  if (LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer)) return null;
  return `${from.layer} may not import ${to.layer}: imports run ${LAYERS.join(' > ')}.`;
}

// no-restricted-imports cannot do this: it neither resolves relative paths nor sees import().
const downwardImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    function check({ source, importKind }) {
      if (typeof source?.value !== 'string') return;
      const message = importProblem(context.filename, source.value, importKind === 'type');
      if (message) context.report({ node: source, message });
    }
    return { ImportDeclaration: check, ImportExpression: check };
  },
};

function placeProblem(file) {
  const [layer, ...rest] = path.relative(SOURCE, file).split(path.sep);
  if (rest.length === 0 || layer === 'worker') return null;
  if (!LAYERS.includes(layer)) return `${layer} is not a layer. Use one of ${LAYERS.join(', ')}.`;
  if (layer === 'sync' && file.endsWith('.tsx')) return 'A shared component belongs in widgets.';
  if (layer === 'domain' && rest.length === 1) return 'domain has one folder for each subject.';
  return null;
}

const rightPlace = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program(node) {
      const message = placeProblem(context.filename);
      if (message) context.report({ node, message });
    },
  }),
};

// A route, such as 'GET /api/files', is checked by the compiler. A bare address is not.
const noBareAddress = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    function check(node, text) {
      if (typeof text !== 'string' || !/^\/api(\/|$)/.test(text)) return;
      context.report({ node, message: 'Name a route with its method: see api/routes.ts.' });
    }
    return {
      Literal: (node) => check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis[0].value.raw),
    };
  },
};

// The language is not known when a module loads, and can change afterward.
const wordsWhileDrawing = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'CallExpression[callee.name=/^t[nc]?$/]:not(:function *)'(node) {
      const message = 'Mark a constant with `msg`, and call `t` where it is shown.';
      context.report({ node, message });
    },
    'CallExpression[callee.name=/^(t[nc]?|msg)$/] > TemplateLiteral[expressions.length>0]'(node) {
      context.report({ node, message: "Name each value: t('Due {day}', { day })." });
    },
  }),
};

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report', 'src/api/schema.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    plugins: {
      layers: { rules: { 'downward-imports': downwardImports, 'right-place': rightPlace } },
      words: { rules: { 'while-drawing': wordsWhileDrawing } },
    },
    rules: {
      'layers/downward-imports': 'error',
      'layers/right-place': 'error',
      'words/while-drawing': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExportAllDeclaration, ExportNamedDeclaration[source]',
          message: 'No barrel files: import from the file that defines it.',
        },
        {
          selector: 'BinaryExpression[left.property.name="role"][right.type="Literal"]',
          message: 'Ask what the role may do, with `may` in domain/accounts/roles.ts.',
        },
      ],
      'no-restricted-imports': [
        'error',
        { name: '@mui/icons-material', message: 'Import each icon by its path.' },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    // The last two fetch only the app's own page and files.
    ignores: [...TESTS, 'src/api/{http,upload}.ts', 'src/app/chunks.ts', 'src/worker/**'],
    plugins: { calls: { rules: { 'no-bare-address': noBareAddress } } },
    rules: {
      'calls/no-bare-address': 'error',
      'no-restricted-globals': [
        'error',
        ...['fetch', 'XMLHttpRequest', 'EventSource'].map((name) => ({
          name,
          message: 'Use `request` or `ask`, which are checked against the OpenAPI document.',
        })),
      ],
    },
  },
);
