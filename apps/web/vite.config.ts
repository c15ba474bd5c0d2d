import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  base: './',
  resolve: { conditions: ['@games/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  // Workers are scanned too: a dependency found late would reload the page in mid-game.
  optimizeDeps: { entries: ['index.html', 'src/**/*.worker.ts'] },
  build: {
    target: ['chrome123', 'firefox125', 'safari17.5'],
    // Chrome then compiles each function while the file loads, and not during the first tap.
    rolldownOptions: { output: { postBanner: '//# allFunctionsCalledOnLoad' } },
  },
  plugins: [
    react(),
    VitePWA({
      // A new version waits until every tab of the old one is closed, so no game is interrupted.
      registerType: 'prompt',
      injectRegister: 'script-defer',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        clientsClaim: true,
        // The site is one page. Whatever else is served beside it is left to the network.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Games: Bowling, Fish and Battleship',
        short_name: 'Games',
        description: 'A bowling scoreboard, Fish and Battleship. Works offline.',
        theme_color: '#f7f1e5',
        background_color: '#f7f1e5',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
