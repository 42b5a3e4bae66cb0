import process from 'node:process';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { prerenderLanding } from './prerender-landing.js';

export default defineConfig({
  plugins: [
    react(),
    prerenderLanding(),
    compression({ algorithms: ['brotliCompress', 'gzip'], threshold: 1024 }),
  ],
  build: {
    // The content security policy refuses fonts that are inlined as data.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1024,
    rolldownOptions: { input: ['index.html', 'landing.html'] },
  },
  server: { proxy: { '/api/': process.env.GATEWAY_URL ?? 'http://127.0.0.1:8080' } },
});
