import { defineConfig } from '@hey-api/openapi-ts';

export default defineConfig({
  input: '../../../openapi.yaml',
  output: 'generated',
  plugins: ['@hey-api/client-fetch', 'zod', '@hey-api/transformers', { name: '@hey-api/sdk', validator: true, transformer: true }],
});
