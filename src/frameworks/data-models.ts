/**
 * What marks a declaration as a table or a collection, by library. Each is the qualified name of a supertype, of an
 * annotation, or of a function that makes one.
 */
export const MODEL_MARKS: Readonly<Record<string, RegExp>> = {
  django: /^django\.(?:db\.models\.Model|contrib\.auth\.(?:base_user|models)\.Abstract(?:Base)?User)$/,
  sqlalchemy:
    /^(?:sqlalchemy\.(?:orm\.(?:DeclarativeBase|mapped_column)|Column|Table)|flask_sqlalchemy\..*\.(?:Model|Column))$/,
  sqlmodel: /^sqlmodel\.(?:Relationship|SQLModel)$/,
  typeorm: /^typeorm\.Entity$/,
  mongoose: /^(?:mongoose\.model|@nestjs\/mongoose\.Schema)$/,
  drizzle: /^drizzle-orm\/\w+-core\.\w+Table$/,
  sequelize: /^sequelize(?:-typescript)?\.Model$/,
  jpa: /^(?:jakarta|javax)\.persistence\.(?:\*\.)?Entity$/,
  "spring-data": /^org\.springframework\.data\.\w+\.core\.mapping\.(?:\*\.)?(?:Document|Table)$/,
  activerecord: /^ActiveRecord\.Base$/,
  eloquent: /^Illuminate\.(?:Database\.Eloquent\.(?:Model|Relations\.Pivot)|Foundation\.Auth\.User)$/,
  "ef-core": /^Microsoft\.EntityFrameworkCore\.DbContext$/,
  gorm: /\bgorm\.Model$/,
};

/** The files that declare tables in a language of their own, and the line that names each. */
export const SCHEMA_FILES: readonly { readonly path: RegExp; readonly line: RegExp }[] = [
  { path: /\.prisma$/, line: /^model (\w+)/ },
  { path: /(?:^|\/)(?:schema|structure)\.sql$/, line: /^create table (?:if not exists )?\W?([\w.]+)/i },
];
