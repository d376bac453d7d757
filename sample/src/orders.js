import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { products } from './products.js';

export class Order {
  id = randomUUID();
  status = 'placed';

  constructor(customerId, items) {
    this.customerId = customerId;
    this.items = items;
    this.totalCents = items.reduce((sum, item) => sum + item.priceCents, 0);
  }
}

const placed = [];
export const orders = Router();

orders.post('/orders', (request, response) => {
  const wanted = request.body?.productIds ?? [];
  const items = wanted.map((id) => products.find((product) => product.id === id));
  if (items.length === 0 || items.includes(undefined)) return response.sendStatus(400);
  const order = new Order(request.user.customerId, items);
  placed.push(order);
  response.status(201).json(order);
});

orders.get('/orders', (request, response) => {
  response.json(placed.filter((order) => order.customerId === request.user.customerId));
});
