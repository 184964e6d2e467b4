import assert from 'node:assert/strict';

export const baseUrl = process.env.PUZZLED_URL ?? assert.fail('There is no server. Run `.ci/run clients`, which starts one.');
