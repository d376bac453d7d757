import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { expect, test, vi } from 'vitest';
import { app } from '../src/app.js';
import { tokenFor } from '../src/auth.js';

vi.stubEnv('SIGNING_KEY', randomUUID());

test('an order totals its items', async () => {
  const response = await request(app)
    .post('/orders')
    .auth(tokenFor('customer-1'), { type: 'bearer' })
    .send({ productIds: ['tea', 'mug'] });
  expect(response.body.totalCents).toBe(1650);
});

test('ordering needs a login', async () => {
  expect((await request(app).post('/orders')).status).toBe(401);
});
