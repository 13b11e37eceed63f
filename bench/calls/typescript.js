/** TypeScript's call sites, from the compiler's checker. Nothing is emitted, and no plugin is loaded. */
import { realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import ts from "typescript";
import { programsOf } from "./typescript-projects.js";

export const typescript = {
  name: `TypeScript ${ts.version}`,
  reads: (path) => /\.([cm]?ts|tsx)$/.test(path),
  sitesIn(folder, sources, { allPaths }) {
    const own = new Set(allPaths);
    const pathOf = (node) => relative(folder, realpathSync.native(node.getSourceFile().fileName)).replaceAll(sep, "/");
    const placeOf = (node) =>
      `${pathOf(node)}:${node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    const sites = [];
    for (const { program, files } of programsOf(folder, sources, allPaths)) {
      const checker = program.getTypeChecker();
      for (const { call, name } of files.flatMap((file) => callsIn(program.getSourceFile(file)))) {
        const declarations = declarationsOf(call, name, checker);
        const inside = declarations.filter((node) => own.has(pathOf(node)));
        const targets = inside.filter(isCallable).map((node) => placeOf(nameOfDeclaration(node)));
        const isOutside = declarations.length > 0 && inside.length === 0;
        // What the repository merges with a library's declaration belongs to both.
        const isInside = targets.length > 0 && inside.length === declarations.length;
        const verdict = isInside ? "internal" : isOutside ? "external" : "unjudged";
        sites.push({ place: placeOf(name), name: name.text ?? ts.tokenToString(name.kind) ?? "", verdict, targets });
      }
    }
    return sites;
  },
};

function callsIn(sourceFile) {
  const calls = [];
  const visit = (node) => {
    const callee = calleeOf(node);
    if (callee) calls.push({ call: node, name: nameIn(callee) });
    ts.forEachChild(node, visit);
  };
  visit(sourceFile);
  return calls;
}

function calleeOf(node) {
  if (ts.isCallOrNewExpression(node) || ts.isDecorator(node)) return node.expression;
  if (ts.isTaggedTemplateExpression(node)) return node.tag;
  return ts.isJsxOpeningLikeElement(node) ? node.tagName : undefined;
}

function nameIn(callee) {
  const bare = unwrapped(callee);
  if (ts.isPropertyAccessExpression(bare)) return bare.name;
  const isNamedElement = ts.isElementAccessExpression(bare) && ts.isStringLiteralLike(bare.argumentExpression);
  return isNamedElement ? bare.argumentExpression : bare;
}

function unwrapped(node) {
  const wrappers = [ts.isParenthesizedExpression, ts.isNonNullExpression, ts.isAssertionExpression];
  return ts.isSatisfiesExpression(node) || wrappers.some((is) => is(node)) ? unwrapped(node.expression) : node;
}

/** All are equally right: overloads and their implementation, or the members of a union. */
function declarationsOf(call, name, checker) {
  if (ts.isJsxOpeningLikeElement(call) || ts.isFunctionLike(name)) return [];
  const named = checker.getSymbolAtLocation(name);
  const symbol = named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
  const declarations = symbol?.declarations ?? [];
  const type = declarations.find(ts.isClassLike);
  if (!type) return declarations;
  const written = type.members.filter(ts.isConstructorDeclaration);
  if (written.length > 0) return written;
  const base = type.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
  if (base && checker.getTypeAtLocation(base.expression).flags & ts.TypeFlags.Any) return [];
  const inherited = checker.getResolvedSignature(call)?.declaration;
  const isOwn = inherited && ts.isConstructorDeclaration(inherited) && !inherited.getSourceFile().isDeclarationFile;
  return isOwn ? [type, ...inherited.parent.members.filter(ts.isConstructorDeclaration)] : [type];
}

/** Any other variable or field may hold another function later, so the compiler does not say where its call leads. */
function isCallable(node) {
  const kinds = [ts.isFunctionDeclaration, ts.isMethodDeclaration, ts.isMethodSignature, ts.isConstructorDeclaration];
  if (ts.isClassDeclaration(node) || kinds.some((is) => is(node))) return true;
  const isModuleConstant =
    ts.isVariableDeclaration(node) &&
    node.parent.flags & ts.NodeFlags.Const &&
    ts.isSourceFile(node.parent.parent.parent);
  const holdsOneValue = isModuleConstant || ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node);
  return Boolean(holdsOneValue && node.initializer && ts.isFunctionLike(unwrapped(node.initializer)));
}

function nameOfDeclaration(node) {
  return node.name ?? node.getChildren().find(({ kind }) => kind === ts.SyntaxKind.ConstructorKeyword) ?? node;
}
