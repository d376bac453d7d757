import { JVM, SCRIPT, signalsOf } from './Signal';

const ALL = `${SCRIPT} ${JVM} python go rust csharp ruby php elixir dart swift`;
const LOGGING_IN = { near: /log_?in|sign_?in(?!g)|authenticat|\bauth\b|current_?user|bearer/i };

/** Tokens are also signed for links in mail, for webhooks and for other services. None of that is a login. */
const TOKEN_LOGIN = {
  near: /log_?in|sign_?in(?!g)|auth|user|bearer|session|access_?token/i,
  unless:
    /reset|forgot|confirm|verif\w*.?email|email.?verif|invit|unsubscribe|webhook|licen[cs]e|\bid_?token|oidc|openid|apns|vapid|github.?app|installation|service.?account|client.?(secret|assertion)/i,
};

export const LOGIN_SIGNALS = signalsOf('auth', {
  jwt: [
    [
      SCRIPT,
      8,
      /\b(jwt|jsonwebtoken|jwtService|JWT)\.(verify|sign)(Async)?\(|\bjwtVerify\(|\bnew (jose\.)?SignJWT\(/,
      TOKEN_LOGIN,
    ],
    [
      SCRIPT,
      9,
      /\bnew (JwtStrategy|JWTStrategy)\(|\bExtractJwt\.from|\b(expressjwt|expressJwt|koaJwt|jwt)\(\{|\bstrategy:\s*["']jwt["']|\.jwtVerify\(/,
    ],
    ['python', 9, /\bjwt\.decode\(/, TOKEN_LOGIN],
    ['python', 8, /\bjwt\.encode\(/, TOKEN_LOGIN],
    ['python', 9, /\bJWTManager\(|@jwt_required|\.(JWT|JSONWebToken)\w*Authentication["']|\bJWTStrategy\(/],
    [
      'go',
      8,
      /\bjwt\.(Parse|ParseWithClaims|New|NewWithClaims)\(|\brequest\.ParseFromRequest\(|\b(echojwt|jwtware|jwtauth)\.(New|WithConfig|Verifier)\(|\bmiddleware\.JWT/,
      TOKEN_LOGIN,
    ],
    [
      'rust',
      8,
      /\b(jsonwebtoken|jwt)::(decode|encode)\b|\bdecode::<\w*Claims>|\b(De|En)codingKey::from_|\.(sign|verify)_with_key\(/,
      TOKEN_LOGIN,
    ],
    [
      JVM,
      8,
      /\bJwts\s*\.(parser|parserBuilder|builder)\(|\bJWT\s*\.(require|create)\(|\bNimbusJwt(De|En)coder\./,
      TOKEN_LOGIN,
    ],
    [JVM, 9, /\.oauth2ResourceServer\(.*jwt|^\s*jwt(\(.*\))? \{/],
    ['csharp', 9, /\.AddJwtBearer\(/],
    ['csharp', 7, /\bnew JwtSecurityToken(Handler)?\(/, TOKEN_LOGIN],
    ['ruby php', 8, /\bJWT(\.|::)(decode|encode)\b/, TOKEN_LOGIN],
    ['ruby php', 9, /:jwt_authenticatable|'driver'\s*=>\s*'jwt'|\bJWTAuth::/],
    [ALL, 5, /\b(cookies|localStorage)\.set(Item)?\(["']jwt(_?token)?["']/i],
    ['elixir', 9, /\bGuardian\.Plug\.Verify|\buse Guardian\b/],
    ['swift', 8, /\.jwt\.(verify|sign)\(/, TOKEN_LOGIN],
  ],
  session: [
    [
      SCRIPT,
      9,
      /\breq(uest)?\.session\.(user\w*|uid|account\w*|isLoggedIn|loggedIn)\s*=[^=]|\bpassport\.session\(|\.createSessionCookie\(|\bgetIronSession\b[(<]/,
    ],
    [
      SCRIPT,
      7,
      /\.use\(\s*(session|cookieSession|expressSession)\(|\bcreateCookieSessionStorage\b[(<]|\bstrategy:\s*["']database["']|\bbetterAuth\(/,
      { unless: /\b(theme|toast|locale)[-_.]?session/i },
    ],
    [SCRIPT, 6, /\b(cookies(\(\))?\)?\.set|setCookie|res\.cookie)\((\w+, )?["'\w-]*session/i, LOGGING_IN],
    ['python', 9, /(?<!def )\blogin_user\(|\bsession\[["'](user\w*|uid|logged_in)["']\]\s*=[^=]/],
    [
      'python',
      8,
      /django\.contrib\.auth\.middleware\.AuthenticationMiddleware|\bSessionAuthentication\b|\b(auth\.|auth_)?login\(request, /,
    ],
    [
      'go',
      8,
      /\bsessions\.(NewCookieStore|Sessions|Default)\(|\bscs\.New\(|\b[sS]ession\w*\.(Values\[|Set\(|Put\(.*)"\w*(user|uid)/i,
    ],
    ['go', 6, /\bhttp\.SetCookie\(/, { near: /session_?(id|token|cookie)/i }],
    ['rust', 8, /\b(SessionMiddleware|SessionManagerLayer|IdentityMiddleware|AuthManagerLayerBuilder)::/],
    [JVM, 8, /\.formLogin\b|\bformLogin \{|\b[sS]ession(\(\))?\.setAttribute\("\w*user/i],
    ['kotlin', 8, /^\s*session<\w+>/],
    [
      'csharp',
      8,
      /\.(AddCookie|ConfigureApplicationCookie|AddIdentityCookies|PasswordSignInAsync)\(|\.AddDefaultIdentity</,
    ],
    [
      'ruby',
      9,
      /\bsession\[:\w*(user|account)\w*\]\s*=[^=]|\bcookies\.(signed|encrypted)[\w.]*\[:\w*(session|user)\w*\]\s*=[^=]/,
    ],
    ['ruby', 8, /:(database|two_factor)_authenticatable/],
    [
      'ruby python php',
      6,
      /(\bsession|\$_SESSION)\[[:"']\w+["']?\]\s*=\s*[@$]?(current_)?(user|account|member)\b/,
    ],
    [
      'php',
      8,
      /'driver'\s*=>\s*'session'|\$_SESSION\[["']\w*(user|uid|logged)\w*["']\]\s*=[^=]|\bextends AbstractLoginFormAuthenticator/,
    ],
    ['elixir', 9, /\bput_session\((conn, )?([:"]\w*user|[:"]\w+"?, (person|account|member|user)\.id)/],
    ['elixir', 7, /\bput_session\((conn, )?[:"](session|auth)_(token|id)\b/],
    ['swift', 8, /\.sessionAuthenticator\(|\b(Model)?SessionAuthenticatable\b/],
  ],
  oauth: [
    [
      SCRIPT,
      8,
      /\bnew (Google|GitHub|Github|Facebook|Twitter|Discord|OAuth2)Strategy\b|\b(Google|GitHub|Github|Discord|Facebook|Apple|Twitter|GitLab)Provider\(|\bsocialProviders:|\.signInWithOAuth\(|\bproviders: \[(Google|GitHub|Discord)\b|\bdefineOAuth\w+EventHandler\(/,
    ],
    [
      SCRIPT,
      6,
      /from ["'](next-auth|@auth\/\w+)\/providers\/(?!credentials|email|nodemailer|resend|passkey|webauthn|index)/,
    ],
    ['python', 8, /\ballauth\.socialaccount\.providers\.|\bsocial_core\.backends\.|\.authorize_redirect\(/],
    ['go', 8, /\bgothic\.BeginAuthHandler\(/],
    ['go', 6, /\.AuthCodeURL\(/, { near: /log_?in|sign_?in(?!g)/i, unless: /oidc/i }],
    [JVM, 8, /\.oauth2Login\b/],
    ['csharp', 8, /\.Add(Google|Facebook|GitHub|MicrosoftAccount|OAuth)\(/],
    [
      'ruby',
      8,
      /\bOmniAuth::Builder\b|\bconfig\.omniauth :(?!saml|openid|cas)|\["omniauth\.auth"\]|\['omniauth\.auth'\]/,
    ],
    ['php', 8, /\bSocialite::(driver|with)\(/],
    ['elixir', 8, /\bplug\(? ?Ueberauth\b/],
    [
      ALL,
      5,
      /\/oauth2?\/authorize\b|\bASWebAuthenticationSession\(|\bwebAuthenticationSession\.authenticate\(/,
      { near: /log_?in|sign_?in(?!g)/i },
    ],
    [ALL, 6, /github\.com\/login\/oauth\/authorize|accounts\.google\.com\/o\/oauth2/],
  ],
  oidc: [
    [
      ALL,
      7,
      /\.AddOpenIdConnect\(|\boidc\.NewProvider\(|\bIssuer\.discover\(|\bOIDCAuthenticationBackend\b|\bomniauth :openid_connect/,
    ],
    [ALL, 6, /\bnew (OIDC|Oidc|OpenID)\w*Strategy\(|\bserver_metadata_url=|\brp\.NewRelyingPartyOIDC\(/],
    [ALL, 4, /\bscopes?\b.{0,30}["']openid\b/i, { near: /oidc/i }],
    [ALL, 5, /\.well-known\/openid-configuration/, LOGGING_IN],
  ],
  saml: [
    [
      ALL,
      7,
      /\bnew (Multi)?SamlStrategy\(|\.saml2Login[( ]|\bOneLogin_Saml2_Auth\(|\bsamlsp\.New\(|\bomniauth :saml/,
    ],
  ],
  basic: [
    [
      ALL,
      5,
      /\.httpBasic\((?!.*disable)|\bhttp_basic_authenticate_with\b|\bauthenticate_or_request_with_http_basic\b|\bHTTPBasic\(\)|\bgin\.BasicAuth\(|\bmiddleware\.BasicAuth\(|\bnew BasicStrategy\(|\.use\(.*\bbasicAuth\(|\b(r|req|Request)\.BasicAuth\(\)|\bRack::Auth::Basic\b/,
      // A password on an operator's page is not how users log in.
      { unless: /sidekiq|resque|flipper|metrics|prometheus|pprof|swagger/i },
    ],
    ['python', 5, /=\s*HTTPBasicAuth\(\)/],
  ],
  'api-key': [
    [ALL, 5, /\bAPIKeyHeader\(|\bnew HeaderAPIKeyStrategy\(|\bmiddleware\.KeyAuth/],
    [
      ALL,
      5,
      /\b(req|request|r|c|ctx|Request)\.(headers?(\.get)?|get|GetHeader)[[(]["']x-(api-key|auth-token)["'][\])](?!\s*=[^=])/i,
    ],
  ],
  token: [
    ['php', 8, /->plainTextToken\b|'driver'\s*=>\s*'sanctum'/],
    ['python', 8, /\b(rest_framework\.authentication|knox\.auth)\.TokenAuthentication\b|=\s*HTTPTokenAuth\(/],
  ],
  'firebase-auth': [
    [
      `${SCRIPT} dart swift ${JVM}`,
      8,
      /\bFirebaseAuth\.(instance|getInstance)\b|\bAuth\.auth\(\)|\b(firebase|admin)\.auth\(\)|\bsignInWith(EmailAndPassword|Popup)\(|\bFirebase\.auth\b/,
    ],
    [SCRIPT, 6, /from ["']firebase(-admin)?\/auth["']/],
  ],
});
