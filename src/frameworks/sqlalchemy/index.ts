import { python } from "../../languages/python/index.ts";
import type { PythonHooks } from "../../languages/python/walk.ts";
import type { Framework } from "../framework.ts";

/** With Flask-SQLAlchemy and SQLModel. */
export const sqlalchemy: Framework<PythonHooks> = {
  name: "sqlalchemy",
  language: python,
  loadHooks: async () => (await import("./relationships.ts")).hooks,
  finds: [{ path: /(^|\/)(alembic|versions)\// }],
  landmarks: {
    database: {
      uses: /^(?:sqlalchemy|sqlmodel)\.(?:[\w.]+\.)?(?:create_(?:async_)?engine|(?:async_)?sessionmaker)$|^(?:flask_sqlalchemy\.SQLAlchemy|alchemical\.(?:\w+\.)?Alchemical)(?:\.init_app)?$/,
    },
  },
};
