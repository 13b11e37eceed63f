/**
 * The places by which a library shows where an application connects to its database, or how it authenticates.
 * A framework gives its own in its folder. The libraries here have none, since nothing else is known of them.
 */

export type Purpose = "database" | "authentication";

export interface Landmarks {
  /** The qualified names of what is called or extended. */
  readonly uses?: RegExp;
  /** The plain names of methods that are called on what the linker may not know. */
  readonly calls?: readonly string[];
  /** The lines that start a setting, in the files that fit. */
  readonly settings?: readonly { readonly path: RegExp; readonly line: RegExp }[];
}

export const LIBRARY_LANDMARKS: Readonly<Record<Purpose, readonly Landmarks[]>> = {
  database: [
    // JavaScript
    { uses: /^(?:pg|mysql2?|mariadb|mssql|oracledb)(?:\/\w+)?\.(?:Pool|Client|create(?:Pool|Connection)|connect)$/ },
    { uses: /^(?:postgres|knex|better-sqlite3|sequelize)(?:\.(?:default|knex|Sequelize))?$|^sqlite3\S*\.Database$/ },
    { uses: /^drizzle-orm\/[\w/-]+\.drizzle$|^kysely\.Kysely$|^typeorm\.(?:DataSource|createConnection)$/ },
    { uses: /^mongoose\.(?:connect|createConnection)$|^mongodb\.MongoClient(?:\.connect)?$|\bMikroORM\.init$/ },
    { uses: /\bPrismaClient$/, calls: ["PrismaClient"], settings: [{ path: /\.prisma$/, line: /^datasource / }] },
    // Python
    { uses: /^(?:sqlite3|aiosqlite|psycopg2?|asyncpg|pymysql|MySQLdb|pyodbc|mongoengine)\.(?:connect|create_pool)$/ },
    { uses: /^(?:pymongo|motor)\.\S*Client$|^peewee\.\w+Database$|^tortoise\.Tortoise\.init$/ },
    // Go
    {
      uses: /^(?:database\/sql|\S+\/(?:gorm|sqlx|pgx|pgxpool|mongo|bbolt)(?:\/v\d+)?)\.(?:Open(?:DB)?|(?:Must)?Connect)$/,
    },
    { uses: /\/pgxpool\.New(?:WithConfig)?$|\bxorm\.NewEngine$/ },
    // Rust
    {
      uses: /^(?:sqlx|sea_orm|diesel|rusqlite|tokio_postgres)\.(?:[\w.]+\.)?(?:connect(?:_with|_lazy)?|establish|open)$/,
    },
    { uses: /^sqlx\.[\w.]*PoolOptions\.new$|^sea_orm\.\w+Connector\.\w+$/ },
    // Java
    { uses: /\b(?:DriverManager\.getConnection|Hikari(?:DataSource|Config)|createEntityManagerFactory|Jdbi\.create)$/ },
    { settings: [{ path: /(?:^|\/)(?:persistence|hibernate\.cfg)\.xml$/, line: /\.url\b|data-source/ }] },
    // C#
    {
      uses: /\b(?:Npgsql|SQLite|Sqlite|MySql|Sql)(?:Connection(?:StringBuilder)?|Factory\.Instance\.CreateConnection)$/,
    },
    // Ruby, PHP and C
    { uses: /^(?:Sequel|PG)\.connect$|^PDO$|^mysqli(?:_connect)?$|\bDBAL\.DriverManager\.getConnection$/ },
    { calls: ["sqlite3_open", "sqlite3_open_v2", "PQconnectdb", "mysql_real_connect"] },
  ],
  authentication: [
    {
      uses: /^passport(?:\.(?:use|authenticate)|-[\w-]+\.Strategy)$|^(?:next-auth|better-auth\.betterAuth)(?:\.default)?$/,
    },
    { uses: /^(?:jsonwebtoken|jose|jwt|JWT)\.(?:jwt\.)?(?:verify|jwtVerify|decode)$|\/jwt(?:\/v\d+)?\.Parse\w*$/ },
    { uses: /^jsonwebtoken\.decode$|\bJwts\.parser\w*$/, calls: ["verify_token", "password_verify"] },
    { uses: /bcrypt[\w-]*\.(?:compare(?:Sync)?|checkpw|verify|CompareHashAndPassword)$|\.check_password_hash$/ },
  ],
};
