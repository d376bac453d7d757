import jwt from 'jsonwebtoken';

const key = () => process.env.SIGNING_KEY;

export function requireLogin(request, response, next) {
  const header = request.get('Authorization') ?? '';
  const token = header.replace('Bearer ', '');
  try {
    request.user = jwt.verify(token, key());
  } catch {
    return response.sendStatus(401);
  }
  next();
}

export function tokenFor(customerId) {
  return jwt.sign({ customerId }, key(), { expiresIn: '1h' });
}
