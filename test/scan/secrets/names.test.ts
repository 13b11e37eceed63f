import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maskData } from "../../../src/scan/secrets/data.ts";
import { maskAnyText, maskFile, maskProse } from "../../../src/scan/secrets/mask.ts";

/** Each `§` is where a secret stands. */
const PLACES = [
  ["app.properties", "spring.datasource.password=§\nnext=1"],
  ["app.properties", "db.password = §"],
  ["app.properties", "db.password: §"],
  ["app.properties", "#mail.smtp.pass=§"],
  ["app.properties", "jwt.secret=${JWT_SECRET:§}"],
  ["app.properties", "db.password=${DB:§}"],
  ["app.properties", "url=jdbc:postgresql://db/shop?user=a&password=§&ssl=true"],
  ["app.properties", "url=jdbc:sqlserver://db;user=a;password=§;encrypt=true"],
  ["app.properties", "url=jdbc:oracle:thin:scott/§@db:1521/shop"],
  ["compose.yml", "environment:\n  POSTGRES_PASSWORD: § # for now\n  POSTGRES_USER: shop"],
  ["compose.yml", 'environment:\n  - MYSQL_ROOT_PASSWORD=§\n  - "API_TOKEN=§"'],
  ["compose.yml", "environment: { DB_PASS: §, DB_USER: shop }"],
  ["compose.yml", "DB_PASSWORD: ${DB_PASSWORD:-§}"],
  ["compose.yml", "command: redis-server --requirepass § --port 1"],
  ["compose.yml", 'command: ["--password", "§"]'],
  ["a.yaml", "password: '§'\nsecret_key_base: &base §"],
  ["a.yaml", "password: |\n  §\n  §\nuser: shop"],
  ["a.yaml", "password:\n  §\nuser: shop"],
  ["a.yaml", 'api_keys:\n- §\n- "§"\nuser: shop'],
  ["a.yaml", "passwords:\n  alice: §\n  bob: §"],
  ["a.yaml", "jwt:\n  issuer: shop\n  key: §"],
  ["a.yaml", "env:\n  - name: DB_PASSWORD\n    value: §\n  - name: DB_USER\n    value: shopkeeper"],
  ["a.yaml", 'env:\n  - value: "§"\n    name: DB_PASSWORD\n  - name: DB_USER\n    value: shopkeeper'],
  ["a.yaml", "env: [{name: API_KEY, value: §}, {name: USER, value: shopkeeper}]"],
  ["a.yaml", "DBPassword:\n  Type: String\n  Default: §"],
  ["a.yaml", 'password: {{ .Values.password | default "§" }}'],
  ["database.yml", 'password: <%= ENV.fetch("DB_PASSWORD") { "§" } %>'],
  ["a.yaml", "kind: Secret\nmetadata:\n  name: shop\nstringData:\n  url: §\n  file: |\n    §\ntype: Opaque"],
  ["a.yaml", "data:\n  x: §\nkind: Secret\n---\nkind: ConfigMap\ndata:\n  x: readable"],
  ["a.yaml", 'items:\n- kind: ConfigMap\n  data:\n    x: readable\n- kind: Secret\n  data: {x: §, y: "§"}'],
  ["a.json", '{\n  "kind": "Secret",\n  "data": {\n    "x": "§",\n    "y": "§"\n  }\n}'],
  ["ci.yml", "run: |\n  docker run \\\n    -e DB_PASSWORD=§ \\\n    postgres"],
  ["feed.xml", "<link>https://a.example/f?pass=§</link>"],
  ["gradle.properties", "KEY_PASSWORD=§"],
  ["a.yaml", "args:\n  - --password\n  - §\n  - --verbose"],
  ["Dockerfile", 'RUN echo "root:§" | chpasswd'],
  ["a.py", 'PASSWORD = stored if live else "§"'],
  ["a.jsx", 'jwt.sign({ id }, "§");\n<Login token={"§"} />'],
  ["a.rb", 'set :db_password, "§"\nlet(:password) { "§" }'],
  ["a.go", 'Password string `env:"DB_PASSWORD" envDefault:"§"`'],
  ["A.java", 'Map.of("user", "shop", "password", "§");\n"§".equals(password);'],
  ["a.rs", 'env::var("DB_PASSWORD").unwrap_or_else(|_| "§".into());'],
  ["a.ini", "[database]\npassword = §\n; old password = §\n[api]\nkey = §"],
  ["redis.conf", "requirepass §\nport 6379"],
  ["a.toml", 'password = "§"\n"api-key" = \'§\'\nsecret = """\n§\n"""'],
  ["a.json", '{"password":"§","user":"shop","Jwt:Key":"§","Smtp":{"Pwd":"§"}}'],
  ["a.json", '{"Default":"Server=db;User Id=sa;Password=§;Pooling=true"}'],
  ["a.json", '{"Storage":"AccountName=shop;AccountKey=§"}'],
  ["a.json", '[{"name":"DB_PASSWORD","value":"§"},{"value":"§","key":"apiKey"},{"name":"USER","value":"shopkeeper"}]'],
  ["a.json", '{"ParameterKey": "DBPassword", "ParameterValue": "§"}'],
  ["a.json", '{"adminPassword": {"value": "§"}}'],
  ["a.json", '{"body": "{\\"password\\": \\"§\\"}"}'],
  ["package.json", '{"db": "PGPASSWORD=§ psql", "seed": "seed --api-key § --all"}'],
  ["settings.xml", "<server><password>§</password><passphrase>\n  §\n</passphrase></server>"],
  ["pom.xml", "<db.password><![CDATA[§]]></db.password>"],
  ["web.config", '<add key="SmtpPassword" value="§" /><add key="User" value="shopkeeper" />'],
  ["a.xml", '<property value="§" name="password"/><Resource username="shop" password="§"/>'],
  ["a.xml", '<property name="connection.password">§</property>'],
  ["a.xml", "<property>\n  <name>db.password</name>\n  <value>§</value>\n</property>"],
  ["a.xml", "<url>jdbc:mysql://db/shop?user=a&amp;password=§&amp;ssl=true</url>"],
  ["Info.plist", "<key>ApiKey</key>\n<string>§</string>"],
  ["main.tf", 'master_password = "§"\nvariable "db_password" {\n  type    = string\n  default = "§"\n}'],
  ["main.tf", 'resource "kubernetes_secret" "a" {\n  data = {\n    x = "§"\n  }\n}'],
  ["main.tf", "private_key = <<EOT\n§\nEOT"],
  ["run.sh", "export DB_PASSWORD=§\nTOKEN='§' run\nPGPASSWORD=§ psql -h db\n: \"${API_KEY:=§}\""],
  ["run.sh", "mysql -u root -p§ shop\ncurl -u admin:§ localhost\nrun --client-secret=§ -Dstore.password=§"],
  ["run.sh", 'curl -H "X-Api-Key: §" localhost'],
  ["Dockerfile", 'ENV DB_PASSWORD §\nENV A=1 API_KEY=§ B=2\nARG NPM_TOKEN="§"'],
  ["Makefile", "DB_PASSWORD ?= §"],
  ["init.sql", "CREATE USER a WITH PASSWORD '§';\nCREATE USER b IDENTIFIED BY '§';"],
  ["build.gradle", "storePassword \"§\"\nkeyPassword '§'"],
  ["secrets/db_password.txt", "§\n"],
  ["a.py", 'SECRET_KEY = "§"\nDATABASES = {"default": {"PASSWORD": \'§\'}}\nconnect(user="shop", password="§")'],
  ["a.py", 'SECRET_KEY = os.environ.get("SECRET_KEY", "§")\nTOKEN = env("T", default="§")\nPW = os.getenv("X") or "§"'],
  ["a.py", 'password: str | None = "§"\napp.config["SECRET_KEY"] = b"§"\nAPI_KEY = (\n  "§"\n  "§"\n)'],
  ["a.py", 'SECRET_KEY_FALLBACKS = ["§", "§"]\nif password == "§": pass\nuser.set_password("§")'],
  [
    "a.py",
    'connect("host=db user=shop password=§")\nget(url, auth=("shop", "§"))\nkey: SecretStr = x\nsecret = SecretStr("§")',
  ],
  ["a.ts", 'const secret = process.env.JWT_SECRET ?? "§";\nconst auth = { user: "shop", pass: `§` };'],
  ["a.ts", 'sign(user, process.env.JWT_SECRET || "§");\nconst url = "amqp://shop:§@queue";'],
  ["A.java", 'String PASSWORD =\n    "§";\nsource.setPassword("§");\nprops.put("password", "§");\nb.password("§");'],
  ["A.java", '@Value("${db.password:§}") String p;\ngetConnection(url, "shop", "§");\npassword.equals("§");'],
  ["a.go", 'var jwtKey = []byte("§")\npassword := "§"\nvar apiKey string = `§`\nOpen("mysql", "shop:§@tcp(db)/shop")'],
  ["a.rs", 'const API_KEY: &\'static str = "§";\nlet c = Config { password: String::from("§") };'],
  ["a.rb", 'config = { :password => "§", secret_token: \'§\' }\nENV["API_KEY"] ||= "§"'],
  ["a.php", "<?php $password = '§'; define('DB_PASSWORD', '§'); return ['password' => env('DB', '§')];"],
  ["a.cs", 'public string Password { get; set; } = "§";\nvar secret = @"§";'],
  ["a.c", '#define WIFI_PASSWORD "§"\nstatic char password[] = "§";'],
  ["a.ex", '@api_key "§"\n@secret_key_base "§"\nconfig :app, password: "§"'],
  ["a.kt", 'val m = mapOf("password" to "§")\nval apiKey = System.getenv("K") ?: "§"'],
  ["README.md", "```yaml\ndb:\n  password: §\n```\n\n    export DB_PASSWORD=§\n\nPassword: §"],
];

describe.each(["swordfish", "Harbour91", "my-secret-pw", "Tr0ub4dor!3x", "c2VjcmV0MQ=="])("%s is masked", (secret) => {
  test.each(PLACES)("in %s: %s", async (path, text) => {
    const masked = text.replaceAll("§", "*".repeat(secret.length));
    expect(await maskFile(text.replaceAll("§", secret), path)).toBe(masked);
  });
});

test.each([
  ["a.py", 'SECRET_KEY = "§"', "django-insecure-$x%s(k#2@a)=_{b}^9!z&p*q"],
  ["a.py", 'SECRET_KEY = "§"', "hard to guess string"],
  ["a.py", 'PASSWORD = "§"', 'say \\"pa$$w0rd\\"'],
  ["a.py", 'STRIPE_KEY = "§"\nPASSWORD_SHOP = "§"', "Xk29fLq0aB"],
  ["a.py", 'PASSWORD = "§"\nlogin("shop", "§")', "Harbour91"],
  ["a.py", '# password: §\nCONFIG = """\ndb:\n  password: §\n"""', "Harbour91"],
  ["a.py", 'password = "§', "Harbo"],
  ["a.ts", 'headers: { Authorization: "Bearer §" }', "Xk29fLq0aB"],
  ["a.ts", 'connect("postgres://shop:§@db/shop")', "p@ss/w0rd"],
  ["a.ts", 'init("https://§@errors.example.com/1")', "0f".repeat(16)],
  ["a.json", '{"password": §}', "12345678"],
  ["a.json", '{"db": "Server=db;Password=§;Pooling=true"}', "two words"],
  ["a.yml", "POSTGRES_PASSWORD: §", "postgres"],
  ["a.yml", "POSTGRES_PASSWORD: §", "password"],
  ["a.php", "define('AUTH_SALT', '§');", "[q7+Z p3|K^x9 L{m~2V&b8)R*t?4=w%Y!c6;N"],
  ["a.yml", "password: §", "Pa$$word!"],
  ["a.py", 'PASSWORD = "§"', "$uperSecret"],
  ["a.properties", "password=§", "S3cret(x)"],
  ["a.yml", "password: §", "12345678"],
  ["a.yml", "password: §", "pässwörd#1"],
  ["a.properties", "password=§", "a b;c&d"],
])("an unusual secret is masked whole, in %s: %s", async (path, text, secret) => {
  const given = text.replaceAll("§", () => secret);
  expect(await maskFile(given, path)).toBe(text.replaceAll("§", "*".repeat(secret.length)));
});

const READABLE = [
  ["a.yml", "password: ${DB_PASSWORD}\ntoken: ${{ secrets.TOKEN }}\nsecret: $SECRET\npassword: {{ db_password }}"],
  ["a.yml", "password: <%= ENV['DB_PASSWORD'] %>\napi_key: <your key>\npassword: !Ref Password\nsecret: *shared"],
  ["a.yml", 'password:\npassword: ""\npassword: null\npassword_file: /run/secrets/db\nid-token: write'],
  [
    "a.yml",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: shop\n      key: password\n- name: A\n  value: readable",
  ],
  ["a.yml", "password:\n  type: string\n  format: password\nsecrets:\n  - db_password\nexistingSecret: shop-db"],
  ["a.yml", "DB_PASSWORD: ${DB_PASSWORD:?must be set}\nkey: ${{ runner.os }}-node-v20\nurl: http://db:5432/a@b"],
  ["a.properties", "db.password=@db.password@\npassword.min.length=12345\ntoken.header=Authorization"],
  ["locales/de.yml", "password: Passwort\ntoken: Dein Zeichen"],
  ["locales/ja.json", '{"password": "パスワード", "secret": "Mot de passe"}'],
  ["package.json", '{"jsonwebtoken": "^9.0.0", "parse-passwd": "1.0.0", "js-tokens": "workspace:*"}'],
  [
    "run.sh",
    'PASSWORD="$1"\nTOKEN=$(cat file)\nmysql -p"$PASSWORD"\ndocker login --password-stdin x\necho "$PWD:/app"',
  ],
  [
    "main.tf",
    'password = var.db_password\nresource "random_password" "database" {}\nvariable "password" {\n  type = string\n}',
  ],
  ["a.xml", "<password>${env.PASSWORD}</password><password/><password><type>plain</type></password>"],
  ["a.html", '<input type="password" name="password" placeholder="Password"><label for="password">Passwort</label>'],
  ["a.php", "<?php line('API_KEY=\"'.$key.'\"'); return ['passwords' => 'users', 'secret' => 'whsec_XXXX='];"],
  ["README.md", "Set `API_TOKEN` or `SERVER_URL`.\n\n    export SECRET_KEY=<change me>"],
  ["a.py", 'def login(password: str, user="guest"):\n    token = make_token(password=password, secret=key2)'],
  ["a.py", 'password = request.form["password"]\nfields = ("password", "email")\ndata.get("password", "")'],
  ["a.py", 'url = "db?password=" + password + "&user=" + user\nlog(f"token={token}", "password=%s")'],
  ["a.py", 'PASSWORD = "password"\nENV_TOKEN = "GITHUB_TOKEN"\nerrors = {"password": "Wrong password, try again."}'],
  ["a.py", 'cache_key = "user_v2_list"\nkey = "ArrowDown"\nif token == "identifier": next_token = "keyword"'],
  ["a.py", "configure(\n    SECRET_KEY=secret_key,\n    API_TOKEN=token\n)"],
  [
    "a.tsx",
    'const type = hidden ? "password" : "text2";\nfetch(u, { credentials: "include" });\ntypeof password === "string"',
  ],
  ["a.ts", 'interface Login {\n  password: string\n  secret: Uint8Array\n}\nconst resetPassword = "/auth/reset";'],
  ["a.ts", 'const url = `postgres://${user}:${password}@db`, token = `Bearer ${jwt}`, secret = getSecret("database");'],
  ["a.kt", 'val password = "$stored"\nval token = "Bearer $token"'],
  ["a.go", 'type User struct {\n\tPassword string `json:"password"`\n}\nimport token "go/token"'],
  ["A.java", 'String PASSWORD_KEY = "db.password", query = "where password=:password or token=?";'],
  ["a.php", "<?php return ['password' => 'required|min:8', 'token' => ['required', 'string']];"],
  ["README.md", "Pass --token to sign in. The token: it expires.\n\n```py\nconnect(password=typed)\n```"],
];

test.each(READABLE)("what only handles a secret, or stands for one, stays readable in %s: %s", async (path, text) => {
  expect(await maskFile(text, path)).toBe(text);
});

test.each([...PLACES, ...READABLE])("a quotation of %s loses nothing more on its way out: %s", async (path, text) => {
  const quoted = await maskFile(text.replaceAll("§", "Harbour91"), path);
  expect(await maskAnyText(quoted)).toBe(quoted);
});

test.each([
  "why does password=§ fail?",
  "it fails with\ndb:\n  password: §\nwhy?",
  'is SECRET_KEY = "§" safe?',
  "I cannot log in with password: §, why?",
])("a question is masked too: %s", async (question) => {
  expect(await maskProse(question.replace("§", "Harbour91"))).toBe(question.replace("§", "*********"));
});

test("data is masked in its keys, and across the words of a command, and is not changed", async () => {
  const data = { "https://a:swordfish@b": [{ words: ["seed", "--password", "swordfish", "--all"], id: "a:token:b1" }] };
  const copy = structuredClone(data);
  expect(await maskData(data)).toEqual({
    "https://a:*********@b": [{ words: ["seed", "--password", "*********", "--all"], id: "a:token:b1" }],
  });
  expect(data).toEqual(copy);
});

test("in any text, characters only turn into stars, and line breaks stay", async () => {
  const pieces = fc.constantFrom(...PLACES.flatMap(([, text]) => text.replaceAll("§", "Harbour91😀").split(/\b/)));
  const paths = fc.constantFrom("a.py", "a.yml", "a.sh", "a.md");
  const property = fc.asyncProperty(fc.array(pieces, { size: "large" }), paths, async (parts, path) => {
    const text = parts.join("");
    const masked = await maskFile(text, path);
    expect(masked.replace(/\*/g, (_, at) => (text[at] === "\n" ? "*" : text[at]))).toBe(text);
  });
  await fc.assert(property, { seed: 14, numRuns: 300 });
});
