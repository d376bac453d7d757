import { expect, test } from 'vitest';
import { findSecrets } from '../../src/text/secrets';

// The keys are put together here, so that no scanner takes this file for a leak.
const random = (length: number) => 'q7Zp2Lm9Rt4Vb8Nc3Hd6'.repeat(10).slice(0, length);
const armour = (word: string) => `-----${word} RSA PRIVATE KEY-----`;
const found = (text: string) =>
  findSecrets(text).map(({ start, end, kind }) => [kind, text.slice(start, end)]);

const PASSWORD = 'password in a connection string';

test.each([
  ['Stripe key', 'Use ', `sk_live_${random(24)}`, '.'],
  ['Stripe key', '키는', `sk_test_${random(24)}`, '입니다'],
  ['Anthropic key', 'KEY="', `sk-ant-api03-${random(40)}`, '"'],
  ['OpenAI key', '`', `sk-proj-${random(48)}`, '`'],
  ['GitHub token', 'https://', `ghp_${random(36)}`, '@github.com/a/b'],
  ['Slack token', '', `xoxb-1234-${random(24)}`, ''],
  ['AWS access key', '(', `AKIA${random(16).toUpperCase()}`, ')'],
  ['AWS secret key', 'aws_secret_access_key = ', random(40), ''],
  ['JSON Web Token', 'Bearer ', `eyJ${random(20)}.eyJ${random(30)}.${random(43)}`, ''],
  ['private key', 'Here:\n', `${armour('BEGIN')}\n${random(64)}\nab==\n${armour('END')}`, '\nThanks'],
  ['private key', '"', `${armour('BEGIN')}\\n${random(64)}\\n${armour('END')}`, '\\n"'],
  ['private key', '', `${armour('BEGIN')}\n${random(64)}`, '\nand so on'],
  [PASSWORD, 'postgres://admin:', 'hunter2', '@db.example.com:5432/shop'],
  [PASSWORD, 'mongodb+srv://app:', 'p@ss#w0rd!', '@cluster0.mongodb.net'],
  [PASSWORD, 'redis://:', 'Tr0ub4dor', '@cache:6379'],
  [PASSWORD, 'root:', 'Tr0ub4dor', '@tcp(db:3306)/shop'],
  [PASSWORD, 'Server=db;User Id=sa;Password=', 'Tr0ub4dor!', ';Encrypt=true'],
  [PASSWORD, 'jdbc:mysql://db/shop?user=a&password=', 'Tr0ub4dor', '.'],
  ['token in an address', 'https://api.shop.io/v1?page=2&access_token=', random(32), '&x=1'],
])('a %s is found after %j', (kind, before, secret, after) => {
  expect(found(before + secret + after)).toEqual([[kind, secret]]);
});

test.each([
  'Keys start with sk_live_ or sk_test_, and the password is hashed',
  'A risk-based-authentication-and-authorisation-layer, and task-0123456789abcdef0123456789abcdef',
  `sk_live_${'x'.repeat(24)} or sk-ant-your-api-key-goes-in-here`,
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  'postgres://user:password@localhost/db and postgres://postgres:postgres@localhost',
  'mysql://app:${DB_PASSWORD}@db, mysql://app:<password>@db, mysql://app:****@db, mysql://app:[hidden]@db',
  'http://localhost:3000/@me, ssh://git@github.com:22/a and https://a.io:8080?mail=a@b.io',
  'GET /reset?token=TOKEN, /reset?token={token} and /items?key=customer_reference_number',
  'Send Bearer authentication-tokens-only',
  `A file that starts with ${armour('BEGIN')} is refused`,
  `Commit ${'3f786850e387550fdab8'.repeat(2)} and id 123e4567-e89b-12d3-a456-426614174000`,
])('no alarm on %s', (text) => {
  expect(found(text)).toEqual([]);
});
