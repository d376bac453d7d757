import express from 'express';
import { requireLogin } from './auth.js';
import { orders } from './orders.js';
import { products } from './products.js';

export const app = express();

app.use(express.json());
app.get('/products', (request, response) => response.json(products));
app.use(requireLogin, orders);
