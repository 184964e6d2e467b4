// Writes src/sentences.ts: the English sentences of notices, which must be at hand with no engine and no network.

import { writeFileSync } from 'node:fs';
import { catalogs } from './catalogs.js';

const english = catalogs.find(({ language }) => language === 'en')?.messages ?? {};
const sentences = Object.fromEntries(Object.entries(english).filter(([key]) => key.startsWith('notice.')));
writeFileSync(new URL('../src/sentences.ts', import.meta.url), `export const sentences = ${JSON.stringify(sentences, null, 2)};\n`);
