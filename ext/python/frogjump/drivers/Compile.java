// Compiles a Java solution as a judge does, into the folder `solution`, and Driver into `driver`.
//
//   java Compile.java SOLUTION FOLDER_OF_THE_DRIVERS

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public class Compile {
  private static final String JUDGE_IMPORTS =
      "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*;"
          + " import java.util.function.*; import java.util.stream.*; import javafx.util.*;";

  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  /** Source text under a fixed name. Its public class may have any name, whatever the file's is. */
  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(URI.create("text:///" + name), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
  }

  /** The imports go after any package line, and on that line, so that line numbers stay true. */
  private static String withImports(String text) throws IOException {
    List<JavaFileObject> files = List.of(source("Solution.java", text));
    JavacTask task = (JavacTask) COMPILER.getTask(null, null, problem -> {}, null, null, files);
    CompilationUnitTree unit = task.parse().iterator().next();
    long end = Trees.instance(task).getSourcePositions().getEndPosition(unit, unit.getPackage());
    int at = (int) Math.max(end, 0);
    return text.substring(0, at) + JUDGE_IMPORTS + text.substring(at);
  }

  /** Returns the first error, if there is one. */
  private static Optional<String> compile(String folder, JavaFileObject... files) throws IOException {
    Files.createDirectories(Path.of(folder));
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    List<String> options = List.of("-d", folder, "-cp", folder, "-proc:none", "-XDstringConcat=inline");
    COMPILER.getTask(null, null, problems, options, null, List.of(files)).call();
    return problems.getDiagnostics().stream()
        .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
        .findFirst()
        .map(error -> "error: " + error.getMessage(Locale.ROOT) + " (line " + error.getLineNumber() + ")");
  }

  public static void main(String[] arguments) throws IOException {
    String text = read(Path.of(arguments[0]));
    JavaFileObject pair = source("Pair.java", read(Path.of(arguments[1], "Pair.java")));
    Optional<String> error = compile("solution", source("Solution.java", withImports(text)), pair);
    // The judge's imports can clash with the file's own, so it gets a second try as it is.
    if (error.isEmpty() || compile("solution", source("Solution.java", text), pair).isEmpty()) {
      error = compile("driver", source("Driver.java", read(Path.of(arguments[1], "Driver.java"))));
    }
    error.ifPresent(message -> System.out.println(message.replaceAll("\\s+", " ")));
    System.exit(error.isPresent() ? 1 : 0);
  }
}
