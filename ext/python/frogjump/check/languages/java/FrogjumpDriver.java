// Runs a Java method on river after river. ../../function.py has the protocol. The arguments name the
// solution's classes.

import java.io.FileOutputStream;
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

public class FrogjumpDriver {
  /** The stones as this type, or null if it is no list of numbers. */
  private static Object argument(Class<?> type, int[] stones) {
    if (type == int[].class) return stones;
    if (type == long[].class) return Arrays.stream(stones).asLongStream().toArray();
    Integer[] boxed = Arrays.stream(stones).boxed().toArray(Integer[]::new);
    if (type == Integer[].class) return boxed;
    return type == List.class || type == ArrayList.class ? new ArrayList<>(List.of(boxed)) : null;
  }

  private static boolean isSolver(Method method) {
    return List.of(System.getenv("FROGJUMP_NAMES").split(" ")).contains(method.getName())
        && method.getParameterCount() == 1
        && argument(method.getParameterTypes()[0], new int[0]) != null
        && method.getReturnType() != void.class
        && (Modifier.isStatic(method.getModifiers()) || canBeMade(method.getDeclaringClass()));
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  /** An inner class needs an object of the class around it. */
  private static Constructor<?> constructorOf(Class<?> type) throws NoSuchMethodException {
    return isInner(type) ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
  }

  private static Object make(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = constructorOf(type);
    constructor.setAccessible(true);
    return isInner(type) ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
  }

  private static boolean canBeMade(Class<?> type) {
    try {
      constructorOf(type);
      return !Modifier.isAbstract(type.getModifiers()) && (!isInner(type) || canBeMade(type.getEnclosingClass()));
    } catch (NoSuchMethodException needsArguments) {
      return false;
    }
  }

  private static void serve(String[] classes) throws Exception {
    List<String> rivers = Files.readAllLines(Path.of(System.getenv("FROGJUMP_RIVERS")));
    PrintStream replies = new PrintStream(new FileOutputStream(System.getenv("FROGJUMP_REPLIES"), true));
    List<Method> solvers = new ArrayList<>();
    for (String name : classes) {
      Method[] methods = FrogjumpDriver.class.getClassLoader().loadClass(name).getDeclaredMethods();
      Arrays.stream(methods).filter(FrogjumpDriver::isSolver).forEach(solvers::add);
    }
    if (solvers.isEmpty()) return;
    solvers.sort(Comparator.comparing(Method::toString));
    solvers.sort(Comparator.comparing(each -> !each.getDeclaringClass().getSimpleName().equals("Solution")));
    Method solver = solvers.get(0);
    solver.setAccessible(true);
    Class.forName(solver.getDeclaringClass().getName()); // its static parts belong to loading

    if (solvers.size() > 1) replies.println("note The file has several solvers, and this was tried: " + solver);
    if (Modifier.isPrivate(solver.getModifiers())) replies.println("note " + solver.getName() + " is private, so a judge could not call it.");
    replies.println("ready");
    for (String line : rivers) {
      int[] stones = Arrays.stream(line.split(" ")).skip(1).mapToInt(Integer::parseInt).toArray();
      Object owner = Modifier.isStatic(solver.getModifiers()) ? null : make(solver.getDeclaringClass());
      Object answer;
      try {
        answer = solver.invoke(owner, argument(solver.getParameterTypes()[0], stones));
      } catch (InvocationTargetException error) {
        if (System.getenv("FROGJUMP_SMALL_STACK") == null || !(error.getCause() instanceof StackOverflowError)) throw error;
        replies.println("overflow");
        continue;
      }
      boolean crosses = answer instanceof Number ? ((Number) answer).longValue() != 0 : Boolean.TRUE.equals(answer);
      replies.println(crosses + " " + (answer instanceof Boolean ? "" : String.valueOf(answer).replace('\n', ' ')));
    }
  }

  public static void main(String[] classes) {
    try {
      serve(classes);
    } catch (Throwable error) {
      System.err.print("Exception in thread \"main\" ");
      error.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
    System.out.flush();
    Runtime.getRuntime().halt(0); // whatever threads the solution has left
  }
}
