const otherPage = '---\ntitle: Other\n---\n\nAnother page.\n';

/**
 * What each site needs besides its recipe in docs/reference/hosts.md, whose files are added to these.
 * `renames` moves a recipe's configuration aside, for the site's own to extend.
 * The recipe's page is "Try it", and a link leads from it to "Other" and back.
 * `shortcuts` are keys that open the site's search, and `search` is what then has the focus.
 * A site with a `content` folder also gets generated references. `article` holds a page's text,
 * `added` is what the site puts in there itself, and `found` is a result of its search.
 */
export const sites = {
  VitePress: {
    type: 'module',
    packages: ['vitepress@1.6.4'],
    files: () => ({
      'index.md': otherPage,
      '.vitepress/config.js': `
        import recipe from './recipe.js';
        const nav = [{ text: 'Try it', link: '/try' }, { text: 'Other', link: '/' }];
        export default { ...recipe, themeConfig: { nav, search: { provider: 'local' } } };`,
    }),
    renames: { '.vitepress/config.js': '.vitepress/recipe.js' },
    build: 'npx --no vitepress build',
    output: '.vitepress/dist',
    path: '/try.html',
    keepsDocument: true,
    shortcuts: ['/'],
    search: '#localsearch-input',
    toDark: (page) => page.locator('.VPNavBarAppearance button').click(),
    content: '.',
    pageSuffix: '.html',
    article: '.vp-doc',
    added: 'span.lang',
    searchButton: '#local-search button',
    found: '.VPLocalSearchBox a.result',
  },

  Docusaurus: {
    packages: [
      '@docusaurus/core@3.10.2',
      '@docusaurus/preset-classic@3.10.2',
      '@easyops-cn/docusaurus-search-local@0.55.3',
      'react@19',
      'react-dom@19',
    ],
    files: (url) => ({
      'docs/index.md': otherPage,
      'docusaurus.config.js': `
        import recipe from './recipe.js';
        export default {
          title: 'Docs', url: '${url}', baseUrl: '/', trailingSlash: true,
          presets: [['classic', { docs: { routeBasePath: '/' }, blog: false }]],
          themes: [['@easyops-cn/docusaurus-search-local', { docsRouteBasePath: '/', indexBlog: false }]],
          themeConfig: { navbar: { title: 'Docs' } },
          ...recipe,
        };`,
    }),
    renames: { 'docusaurus.config.js': 'recipe.js' },
    build: 'npx --no docusaurus build',
    output: 'build',
    keepsDocument: true,
    toDark: (page) => page.getByRole('button', { name: /dark and light mode/ }).click(),
    content: 'docs',
    article: '.theme-doc-markdown',
    added: '.hash-link',
    searchButton: '.navbar__search-input',
    found: '[role=option]',
  },

  'Astro Starlight': {
    type: 'module',
    packages: ['astro@7.5.8', '@astrojs/starlight@0.43.3'],
    files: () => ({
      'astro.config.mjs': `
        import starlight from '@astrojs/starlight';
        import recipe from './recipe.mjs';
        const own = starlight({ title: 'Docs', sidebar: ['index', 'try'] });
        export default {
          integrations: recipe.integrations.map((each) => (each.name === own.name ? own : each)),
        };`,
      'src/content.config.ts': `
        import { defineCollection } from 'astro:content';
        import { docsLoader } from '@astrojs/starlight/loaders';
        import { docsSchema } from '@astrojs/starlight/schema';
        export const collections = {
          docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),
        };`,
      'src/content/docs/index.md': otherPage,
    }),
    renames: { 'astro.config.mjs': 'recipe.mjs' },
    build: 'npx --no astro build',
    output: 'dist',
    shortcuts: ['Control+k'],
    search: 'site-search dialog[open] *',
    // Its search is put together when the page is idle, and takes no focus before that.
    searchReady: 'site-search input',
    toDark: (page) => page.locator('header starlight-theme-select select').selectOption('dark'),
    content: 'src/content/docs',
    article: '.sl-markdown-content',
    added: '.sl-anchor-link, .expressive-code figcaption, script',
    searchButton: 'site-search [data-open-modal]',
    found: '.pagefind-ui__result-link',
  },

  'MkDocs Material': {
    packages: [],
    setup: 'python3 -m venv .venv && .venv/bin/pip install -q mkdocs-material==9.8.4',
    files: (url) => ({
      'docs/index.md': otherPage,
      'mkdocs.yml': `INHERIT: recipe.yml\n${Object.entries({
        site_name: 'Docs',
        site_url: url,
        nav: ['index.md', 'try.md'],
        theme: {
          name: 'material',
          font: false,
          features: ['navigation.instant'],
          palette: [
            { scheme: 'default', toggle: { icon: 'material/weather-night', name: 'Go dark' } },
            { scheme: 'slate', toggle: { icon: 'material/weather-sunny', name: 'Go light' } },
          ],
        },
      })
        .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
        .join('\n')}`,
    }),
    renames: { 'mkdocs.yml': 'recipe.yml' },
    build: '.venv/bin/mkdocs build --strict',
    output: 'site',
    keepsDocument: true,
    shortcuts: ['/', 's'],
    search: '[data-md-component="search-query"]',
    toDark: (page) => page.getByTitle('Go dark').click(),
    content: 'docs',
    article: '.md-content__inner',
    added: '.headerlink',
    searchButton: '[data-md-component="search-query"]',
    found: '.md-search-result__link',
  },

  'Next.js': {
    type: 'module',
    packages: [
      'next@16.5.3',
      'next-themes@0.4',
      'react@19',
      'react-dom@19',
      'typescript@7',
      '@types/node@26',
      '@types/react@19',
    ],
    files: () => ({
      'next.config.js': "export default { output: 'export', trailingSlash: true };",
      'app/page.tsx': 'export default function Other() { return <p>Another page.</p>; }',
      'app/switch.tsx': `'use client';
        import { useTheme } from 'next-themes';
        export function Switch() {
          const { setTheme } = useTheme();
          return <button onClick={() => setTheme('dark')}>Go dark</button>;
        }`,
      'app/layout.tsx': `
        import Link from 'next/link';
        import { ThemeProvider } from 'next-themes';
        import { Switch } from './switch';
        export default function Layout({ children }: { children: React.ReactNode }) {
          return (
            <html lang="en" suppressHydrationWarning>
              <body style={{ fontFamily: 'system-ui' }}>
                <ThemeProvider>
                  <Link href="/try">Try it</Link> <Link href="/">Other</Link> <Switch />
                  {children}
                </ThemeProvider>
              </body>
            </html>
          );
        }`,
    }),
    build: 'npx --no next build',
    output: 'out',
    keepsDocument: true,
    toDark: (page) => page.getByRole('button', { name: 'Go dark' }).click(),
  },
};
