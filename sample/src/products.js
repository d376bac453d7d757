export const products = [
  { id: 'tea', name: 'Green tea', priceCents: 450 },
  { id: 'mug', name: 'Stoneware mug', priceCents: 1200 },
];
