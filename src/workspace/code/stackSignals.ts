import { SCRIPT, signalsOf } from './Signal';

const NATIVE = 'c cpp h';

/** What no manifest shows: drivers of the standard library, and frameworks that come with the platform. */
export const PRODUCT_SIGNALS = [
  ...signalsOf('database', {
    sqlite: [
      [
        'python',
        5,
        /\bdb\.backends\.sqlite3|["']sqlite(\+\w+)?:\/\/|\bsqlite3\.connect\(|\bSqliteDatabase\(/,
      ],
      ['go', 5, /\.(Open|Connect)\("sqlite3?"/],
      [SCRIPT, 5, /["'](node|bun):sqlite["']/],
      ['php', 5, /'default' => env\('DB_CONNECTION',\s*'sqlite'|\bnew \\?PDO\(["']sqlite:/],
      ['swift', 5, /^import SQLite3$/],
      ['java kotlin', 5, /(extends|:) SQLiteOpenHelper\b|\bRoom\s*\.databaseBuilder\(/],
      [NATIVE, 5, /\bsqlite3_open(_v2)?\(/],
    ],
    postgresql: [
      ['python', 5, /\bdb\.backends\.(postgresql|postgis)|["']postgres(ql)?(\+\w+)?:\/\//],
      ['go', 5, /\.(Open|Connect)\("(postgres|pgx)"/],
      ['php', 5, /'default' => env\('DB_CONNECTION',\s*'pgsql'|\bnew \\?PDO\(["']pgsql:/],
      [NATIVE, 5, /\bPQconnect(db|Start)\w*\(/],
    ],
    mysql: [
      ['python', 5, /\bdb\.backends\.mysql|["']mysql(\+\w+)?:\/\//],
      ['go', 5, /\.(Open|Connect)\("mysql"/],
      [
        'php',
        5,
        /'default' => env\('DB_CONNECTION',\s*'mysql'|\bnew \\?PDO\(["']mysql:|\bnew \\?mysqli\(|\bmysqli_connect\(/,
      ],
    ],
    firestore: [[SCRIPT, 5, /\bgetFirestore\(|\b(firebase|admin)\.firestore\(\)/]],
    dynamodb: [['python', 5, /\bboto3\.(resource|client)\(["']dynamodb/]],
  }),
  ...signalsOf('framework', {
    swiftui: [['swift', 5, /^import SwiftUI$/]],
    blazor: [['csharp', 5, /\.Add(RazorComponents|ServerSideBlazor)\(/]],
  }),
];

/** Searched for in tests. Rust keeps its tests beside the code. */
export const TEST_SIGNALS = signalsOf('testRunner', {
  'go-test': [['go', 5, /^(import)?\s*"testing"/]],
  'cargo-test': [['rust', 5, /#\[(\w+::)?test\b|#\[cfg\(test\)\]/]],
  unittest: [
    [
      'python',
      5,
      /^(import unittest$|from (unittest|django\.test|rest_framework\.test) import .*TestCase)|^class \w+\(.*TestCase\):/,
    ],
  ],
  pytest: [['python', 5, /^(import|from) pytest\b/]],
  'node-test': [[SCRIPT, 5, /["']node:test["']/]],
  'bun-test': [[SCRIPT, 5, /["']bun:test["']/]],
  'deno-test': [[SCRIPT, 5, /\bDeno\.test\(/]],
  exunit: [['elixir', 5, /\bExUnit\.(start|Case)\b/]],
  minitest: [
    ['ruby', 5, /["'](minitest\/autorun|rails\/test_help)["']|< (Minitest::Test|ActiveSupport::TestCase)/],
  ],
  rspec: [['ruby', 5, /^RSpec\.(describe|configure)\b/]],
  junit: [['java kotlin', 5, /^import (static )?org\.junit\./]],
  xunit: [['csharp', 5, /^(global )?using Xunit;/]],
  nunit: [['csharp', 5, /^(global )?using NUnit\.Framework;/]],
  xctest: [['swift objective-c', 5, /^\s*#?import <?XCTest\b/]],
  'swift-testing': [['swift', 5, /^\s*import Testing$/]],
  googletest: [[NATIVE, 5, /#\s*include [<"](gtest\/gtest|gmock\/gmock)\.h/]],
  catch2: [[NATIVE, 5, /#\s*include [<"](catch2\/|(\w+\/)?catch(_amalgamated)?\.hpp)/]],
  doctest: [[NATIVE, 5, /#\s*include [<"](doctest\/)?doctest\w*\.h/]],
  'qt-test': [[NATIVE, 5, /\bQTEST_(\w+_)?MAIN\(|#\s*include <(QtTest|QTest)\b/]],
  'boost-test': [[NATIVE, 5, /#\s*include <boost\/test\//]],
});
