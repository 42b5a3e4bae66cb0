import process from 'node:process';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  plugins: [react(), compression({ algorithms: ['brotliCompress', 'gzip'], threshold: 1024 })],
  // The content security policy refuses fonts that are inlined as data.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 1024 },
  server: { proxy: { '/api/': process.env.GATEWAY_URL ?? 'http://127.0.0.1:8080' } },
});
