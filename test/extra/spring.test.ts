/** Compares routes with those of Spring MVC and of Jersey, which Maven downloads. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Spring's placeholders
import { delimiter } from "node:path";
import { testWithTool } from "../support/tools.ts";
import { checkAgainstRun } from "./real-routers.ts";

function check(dependencies, source) {
  const listed = dependencies
    .map((each) => each.split(":"))
    .map(
      ([group, name, version]) =>
        `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`,
    );
  const pom = `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
<dependencies>${listed.map((each) => `<dependency>${each}</dependency>`).join("")}</dependencies></project>`;
  const classPath = ["-cp", `target/dependency/*${delimiter}.`];
  return checkAgainstRun(`//- pom.xml\n${pom}\n//- Main.java\n${source}`, [
    ["mvn", "--batch-mode", "--quiet", "dependency:copy-dependencies"],
    ["javac", ...classPath, "Main.java"],
    ["java", ...classPath, "Main"],
  ]);
}

testWithTool(["mvn", "javac"], "routes are those of Spring MVC", () =>
  check(
    ["org.springframework:spring-webmvc:6.2.1", "jakarta.servlet:jakarta.servlet-api:6.0.0"],
    `import java.lang.annotation.*;
import org.springframework.core.annotation.AliasFor;
import org.springframework.web.bind.annotation.*;
import org.springframework.web.service.annotation.*;
@Retention(RetentionPolicy.RUNTIME) @RequestMapping(method = RequestMethod.PUT) @interface Replace {
  @AliasFor(annotation = RequestMapping.class, attribute = "path") String[] at();
}
@RequestMapping("/base") abstract class Crud<T> {
  @GetMapping("{id:[0-9]+}") public void show() {}
  @PostMapping public void add(T item) {}
  @DeleteMapping("/old") public void remove() {}
}
@RestController class Tags extends Crud<Long> { public void add(Integer other) {} }
@RestController @RequestMapping({"\${root:/api}/items", Main.V2}) class Items extends Crud<String> {
  public void add(String item) {}
  @DeleteMapping("/new") public void remove() {}
  @Replace(at = {"a", "/b/{*rest}"}) void replace() {}
  @RequestMapping("any") private void any() {}
}
@HttpExchange("/notes") interface NoteApi { @PatchExchange(url = "/{id}") void edit(); }
@RestController class Notes implements NoteApi { public void edit() {} }
@org.springframework.stereotype.Controller @RequestMapping(path = "both", method = RequestMethod.GET) class Both {
  @PostMapping void both() {}
}
@org.springframework.stereotype.Component class Plain { @GetMapping("/plain") void plain() {} }
public class Main {
  static final String V2 = "/v" + 2;
  public static void main(String[] args) {
    var context = new org.springframework.context.annotation.AnnotationConfigApplicationContext(
      Tags.class, Items.class, Notes.class, Both.class, Plain.class);
    var mapping = new org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping();
    mapping.setEmbeddedValueResolver(context.getBeanFactory()::resolveEmbeddedValue);
    mapping.setApplicationContext(context);
    mapping.afterPropertiesSet();
    mapping.getHandlerMethods().forEach((info, handler) -> {
      var methods = info.getMethodsCondition().getMethods();
      for (String path : info.getPatternValues())
        for (Object method : methods.isEmpty() ? java.util.Set.of("ANY") : methods)
          System.out.println("ROUTE " + method + " " + path + " " + handler.getMethod().getName());
    });
  }
}`,
  ),
);

testWithTool(["mvn", "javac"], "routes are those of Jersey", () =>
  check(
    ["org.glassfish.jersey.core:jersey-server:3.1.9"],
    `import jakarta.ws.rs.*;
import org.glassfish.jersey.server.model.Resource;
public class Main {
  @ApplicationPath("/") public static class App {}
  @Path("items") public interface Api { @GET String list(); @PUT @Path("old") void replace(); }
  public abstract static class Base<T> { @DELETE @Path("{id: [0-9]+}") public void remove() {} }
  public static class Items extends Base<String> implements Api {
    public String list() { return ""; }
    @POST @Path("/new/") public void replace() {}
    @Path("{id}/notes") public Notes notes() { return null; }
  }
  public static class Notes extends Base<Long> { @GET public String all() { return ""; } @HEAD @Path("x") public void head() {} }
  static void print(String start, Resource resource) {
    for (var method : resource.getAllMethods()) {
      var code = method.getInvocable().getHandlingMethod();
      if (method.getHttpMethod() == null) print(start, Resource.from(code.getReturnType()));
      else System.out.println("ROUTE " + method.getHttpMethod() + " " + start + " " + code.getName());
    }
    for (var child : resource.getChildResources()) print(start + "/" + child.getPath(), child);
  }
  public static void main(String[] args) {
    var root = Resource.from(Items.class);
    print(root.getPath(), root);
  }
}`,
  ),
);
