// Runs a Java solution on one river after another. ../check/driver.py has the protocol.
//
// Each river gets a class loader of its own, and so fresh statics.

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class Driver {
  private static final long STACK_BYTES = 64L << 20;
  private static final PrintStream REPLIES = System.out;
  private static final boolean IS_PROGRAM = "program".equals(System.getenv("FROGJUMP_SHAPE"));

  /** The solution's compiled classes, by name. */
  private static final Map<String, byte[]> CLASSES = new TreeMap<>();

  private static class Loader extends ClassLoader {
    Loader() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] code = CLASSES.get(name);
      if (code == null) throw new ClassNotFoundException(name);
      return defineClass(name, code, 0, code.length);
    }
  }

  /** One river, and the standard streams that go with it. It keeps only the end of the output. */
  private static class Run extends OutputStream {
    final int[] stones;
    final ByteArrayInputStream input;
    final int inputSize;
    final StringBuilder output = new StringBuilder();

    Run(String line) {
      String[] words = line.trim().split(" ");
      stones = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
      String text = IS_PROGRAM ? line.trim().replaceFirst(" ", "\n") + "\n" : "";
      input = new ByteArrayInputStream(text.getBytes());
      inputSize = input.available();
    }

    @Override
    public void write(int letter) {
      if (output.length() > 4000) output.delete(0, output.length() - 200);
      output.append((char) (letter & 0xFF));
    }

    void tellOutput() {
      String end = output.substring(Math.max(output.length() - 200, 0));
      tell(input.available() < inputSize ? "printed" : "unread", end);
    }
  }

  private static volatile Run running;

  private static void tell(String word, String text) {
    String mark = System.getenv("FROGJUMP_MARK");
    REPLIES.print("\n" + mark + " " + word + " " + text.replace('\n', ' ').replace('\r', ' ') + "\n");
    REPLIES.flush();
  }

  private static void tellFailure(Throwable thrown) {
    Throwable error = thrown;
    while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
      error = error.getCause();
    }
    String place =
        Stream.of(error.getStackTrace())
            .filter(frame -> "Solution.java".equals(frame.getFileName()))
            .map(frame -> " (line " + frame.getLineNumber() + ")")
            .findFirst()
            .orElse("");
    String text = error.toString();
    tell(error instanceof OutOfMemoryError ? "memory" : "crash", text.substring(0, Math.min(text.length(), 300)) + place);
  }

  /** The stones as this type, or null if it is no list of numbers. */
  private static Object argument(Class<?> type, int[] stones) {
    if (type == int[].class) return stones;
    if (type == long[].class) return Arrays.stream(stones).asLongStream().toArray();
    if (type == Integer[].class) return Arrays.stream(stones).boxed().toArray(Integer[]::new);
    if (type != List.class && type != ArrayList.class) return null;
    return Arrays.stream(stones).boxed().collect(Collectors.toCollection(ArrayList::new));
  }

  private static boolean isSolver(Method method) {
    Class<?>[] types = method.getParameterTypes();
    if (IS_PROGRAM) return method.getName().equals("main") && Arrays.equals(types, new Class<?>[] {String[].class});
    return List.of("canCross", "can_cross").contains(method.getName())
        && types.length == 1
        && argument(types[0], new int[0]) != null
        && method.getReturnType() != void.class
        && !Modifier.isAbstract(method.getModifiers());
  }

  /** A class called Solution goes first, and then the order is by name. */
  private static Method findSolver() throws ClassNotFoundException {
    List<Method> found = new ArrayList<>();
    Loader loader = new Loader();
    for (String name : CLASSES.keySet()) {
      Stream.of(loader.loadClass(name).getDeclaredMethods()).filter(Driver::isSolver).forEach(found::add);
    }
    return found.stream()
        .min(Comparator.comparing((Method method) -> !method.getDeclaringClass().getSimpleName().equals("Solution"))
            .thenComparing(Method::toString))
        .orElse(null);
  }

  /** An inner class needs an object of the class around it. */
  private static Object make(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
  }

  private static void attempt(Method solver, Run run) throws ReflectiveOperationException, InterruptedException {
    Class<?> owner = Class.forName(solver.getDeclaringClass().getName(), true, new Loader());
    Method method = owner.getDeclaredMethod(solver.getName(), solver.getParameterTypes());
    method.setAccessible(true);
    Object argument = IS_PROGRAM ? new String[0] : argument(solver.getParameterTypes()[0], run.stones);
    tell("begin", "");
    Object answer = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(owner), argument);
    if (!IS_PROGRAM) {
      boolean crosses = answer instanceof Number ? ((Number) answer).longValue() != 0 : Boolean.TRUE.equals(answer);
      tell("answer", String.valueOf(crosses));
      return;
    }
    // A program may do its work in a thread of its own, for a deeper stack.
    Thread[] threads = new Thread[Thread.activeCount()];
    Thread.enumerate(threads);
    for (Thread thread : threads) {
      boolean isOurs = thread == Thread.currentThread() || (thread != null && thread.getName().equals("main"));
      if (thread != null && !isOurs && !thread.isDaemon()) thread.join();
    }
    run.tellOutput();
  }

  private static void readClasses() throws IOException {
    Path folder = Path.of("solution");
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).collect(Collectors.toList())) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
        CLASSES.put(name.substring(0, name.length() - ".class".length()), Files.readAllBytes(file));
      }
    }
  }

  public static void main(String[] arguments) throws Exception {
    readClasses();
    Method solver = findSolver();
    tell(solver == null ? "absent" : "ready", "");
    if (solver == null) return;

    // A program may well end with System.exit().
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      if (!IS_PROGRAM || running == null) return;
      tell("last", "");
      running.tellOutput();
    }));
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Run run = new Run(line);
      System.setIn(run.input);
      System.setOut(new PrintStream(run));
      Runnable task = () -> {
        try {
          attempt(solver, run);
        } catch (Throwable error) {
          tellFailure(error);
        }
      };
      Thread thread = new Thread(null, task, "solver", STACK_BYTES);
      running = run;
      thread.start();
      thread.join();
      running = null;
    }
    Runtime.getRuntime().halt(0);
  }
}
