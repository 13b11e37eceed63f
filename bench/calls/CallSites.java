import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.tools.*;

/**
 * Asks javac where each call leads. The sources are analysed together, whatever errors they have; nothing is
 * generated, and no annotation processor or plugin is loaded.
 *
 * <p>Arguments: a file that lists the sources, one to a line, and a file to write. That gets a line for each call:
 * the source's number in the list, the line, the name, the verdict, and for "internal" the target's number and line.
 */
public class CallSites extends TreePathScanner<Void, Void> {
  record Place(int file, long line) {}

  /** The callee is null if the call cannot be judged. */
  record Site(Place place, CharSequence name, Element callee) {}

  private final Trees trees;
  private final Elements elements;
  private final Map<Element, Place> declarations = new HashMap<>();
  private final List<Site> sites = new ArrayList<>();
  private CompilationUnitTree unit;
  private CharSequence text;
  private int file;

  public static void main(String[] args) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticListener<JavaFileObject> silence = diagnostic -> {};
    var files = compiler.getStandardFileManager(silence, null, StandardCharsets.UTF_8);
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
    var sources = files.getJavaFileObjectsFromStrings(Files.readAllLines(Path.of(args[0])));
    var options = List.of("-proc:none", "--should-stop=ifError=FLOW");
    var task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, silence, options, null, sources);
    var units = task.parse();
    task.analyze();
    var scanner = new CallSites(task);
    for (var unit : units) scanner.read(unit);
    Files.write(Path.of(args[1]), scanner.sites.stream().map(scanner::describe).toList());
  }

  CallSites(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
  }

  private void read(CompilationUnitTree next) throws IOException {
    unit = next;
    text = unit.getSourceFile().getCharContent(true);
    scan(unit, null);
    file++;
  }

  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    declare(tree.getSimpleName(), Math.max(startOf(tree), endOf(tree.getModifiers())));
    return super.visitClass(tree, unused);
  }

  @Override
  public Void visitMethod(MethodTree tree, Void unused) {
    if (!isWritten(tree)) return null;
    var owner = (ClassTree) getCurrentPath().getParentPath().getLeaf();
    var name = tree.getReturnType() == null ? owner.getSimpleName() : tree.getName();
    var before = tree.getReturnType() == null ? tree.getModifiers() : tree.getReturnType();
    declare(name, Math.max(startOf(tree), endOf(before)));
    return super.visitMethod(tree, unused);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    var select = tree.getMethodSelect();
    if (isWritten(tree)) {
      var callee = ifCertain(elementOf(select), tree.getArguments());
      sites.add(new Site(placeAt(endOf(select) - 1), nameOf(select), callee));
    }
    return super.visitMethodInvocation(tree, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree tree, Void unused) {
    var type = tree.getIdentifier() instanceof ParameterizedTypeTree generic ? generic.getType() : tree.getIdentifier();
    var constructor = tree.getClassBody() == null ? elementOf(tree) : superConstructorOf(tree.getClassBody(), type);
    // An enum constant is a `new` that nobody wrote.
    if (!isWritten(type)) sites.add(new Site(placeAt(constantNameOffset()), nameOf(type), null));
    else sites.add(new Site(placeAt(endOf(type) - 1), nameOf(type), ifCertain(constructor, tree.getArguments())));
    return super.visitNewClass(tree, unused);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
    sites.add(new Site(placeAt(endOf(tree) - 1), tree.getName(), null));
    return super.visitMemberReference(tree, unused);
  }

  private long constantNameOffset() {
    var constant = (VariableTree) getCurrentPath().getParentPath().getLeaf();
    return offsetOf(constant.getName(), Math.max(startOf(constant), endOf(constant.getModifiers())));
  }

  /** javac gives an anonymous class a constructor, whose one statement calls the one that was meant. */
  private Element superConstructorOf(ClassTree body, Tree supertype) {
    var type = elementOf(supertype);
    if (type != null && type.getKind().isInterface()) return type;
    for (var member : body.getMembers()) {
      if (member instanceof MethodTree method
          && method.getReturnType() == null
          && method.getBody().getStatements().get(0) instanceof ExpressionStatementTree statement
          && statement.getExpression() instanceof MethodInvocationTree call) return elementOf(call.getMethodSelect());
    }
    return null;
  }

  /** A type that is missing fits any other, so javac's choice among overloads is then a guess. */
  private Element ifCertain(Element callee, List<? extends ExpressionTree> arguments) {
    if (callee == null || isMissing(callee.asType())) return null;
    if (!(callee instanceof ExecutableElement)) return callee.getKind().isInterface() ? callee : null;
    var overloads = elements.getAllMembers((TypeElement) callee.getEnclosingElement()).stream()
        .filter(member -> member.getKind() == callee.getKind() && member.getSimpleName().equals(callee.getSimpleName()))
        .count();
    var given = arguments.stream().map(argument -> trees.getTypeMirror(new TreePath(getCurrentPath(), argument)));
    var taken = ((ExecutableElement) callee).getParameters().stream().map(Element::asType);
    return overloads > 1 && Stream.concat(given, taken).anyMatch(CallSites::isMissing) ? null : callee;
  }

  private static boolean isMissing(TypeMirror type) {
    return type == null || type.getKind() == TypeKind.ERROR;
  }

  private String describe(Site site) {
    return site.place.file + "\t" + site.place.line + "\t" + site.name + "\t" + verdictOn(site.callee);
  }

  private String verdictOn(Element callee) {
    if (callee == null) return "unjudged";
    var target = declarations.get(callee);
    var owner = declarations.get(callee.getEnclosingElement());
    if (target == null && callee.getKind() == ElementKind.CONSTRUCTOR) target = owner;
    if (target != null) return "internal\t" + target.file + "\t" + target.line;
    // What is left of the repository's own is generated, as an enum's `values` is.
    return owner == null ? "external" : "unjudged";
  }

  private void declare(Name name, long from) {
    var element = trees.getElement(getCurrentPath());
    if (element != null && !name.isEmpty()) declarations.putIfAbsent(element, placeAt(offsetOf(name, from)));
  }

  /** The Tree API does not say where a declaration's name is. */
  private long offsetOf(Name name, long from) {
    var word = "(?<!\\p{javaJavaIdentifierPart})" + Pattern.quote(name.toString()) + "(?!\\p{javaJavaIdentifierPart})";
    var matcher = Pattern.compile(word).matcher(text);
    return matcher.find((int) from) ? matcher.start() : from;
  }

  private static CharSequence nameOf(Tree tree) {
    if (tree instanceof AnnotatedTypeTree annotated) return nameOf(annotated.getUnderlyingType());
    if (tree instanceof MemberSelectTree select) return select.getIdentifier();
    return tree instanceof IdentifierTree identifier ? identifier.getName() : "";
  }

  private Element elementOf(Tree tree) {
    return trees.getElement(new TreePath(getCurrentPath(), tree));
  }

  private Place placeAt(long offset) {
    return new Place(file, unit.getLineMap().getLineNumber(offset));
  }

  private boolean isWritten(Tree tree) {
    return endOf(tree) != Diagnostic.NOPOS;
  }

  private long startOf(Tree tree) {
    return trees.getSourcePositions().getStartPosition(unit, tree);
  }

  private long endOf(Tree tree) {
    return trees.getSourcePositions().getEndPosition(unit, tree);
  }
}
