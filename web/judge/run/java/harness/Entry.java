package latticelab;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** The method that a judge would call, in whichever class the program keeps it. */
final class Entry {
  final boolean isSolution;
  private final Method method;

  private Entry(Method method, boolean isSolution) {
    this.method = method;
    this.isSolution = isSolution;
  }

  static Entry find(ClassLoader loader, File folder, boolean isSolution) throws Exception {
    List<Method> methods = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder.toPath())) {
      for (Path file : files.filter(Files::isRegularFile).sorted().collect(Collectors.toList())) {
        String name = folder.toPath().relativize(file).toString().replaceAll("\\.class$", "");
        methods.addAll(Arrays.asList(loader.loadClass(name.replace(File.separatorChar, '.')).getDeclaredMethods()));
      }
    }
    String usual = isSolution ? "Solution" : "Main";
    return methods.stream()
        .filter(method -> isSolution ? isSolution(method) : isMain(method))
        .min(Comparator.comparing(method -> !method.getDeclaringClass().getSimpleName().equals(usual)))
        .map(method -> new Entry(method, isSolution))
        .orElse(null);
  }

  private static boolean isMain(Method method) {
    Class<?>[] types = method.getParameterTypes();
    return method.getName().equals("main") && (types.length == 0 || (types.length == 1 && types[0] == String[].class));
  }

  private static boolean isSolution(Method method) {
    if (!method.getName().equals("solution") || method.getParameterCount() != 1) return false;
    Type number = itemOf(itemOf(method.getGenericParameterTypes()[0]));
    return Arrays.asList(int.class, long.class, double.class, Integer.class, Long.class).contains(number);
  }

  /** What an array or a list holds, or null for any other type. */
  private static Type itemOf(Type type) {
    if (type instanceof Class) return ((Class<?>) type).getComponentType();
    if (!(type instanceof ParameterizedType)) return null;
    ParameterizedType list = (ParameterizedType) type;
    return ((Class<?>) list.getRawType()).isAssignableFrom(ArrayList.class) ? list.getActualTypeArguments()[0] : null;
  }

  private static Object convert(Object value, Type type) {
    if (value instanceof String) {
      if (type == Long.class) return Long.valueOf((String) value);
      return Integer.valueOf((String) value);
    }
    List<Object> items = new ArrayList<>();
    for (Object item : (Object[]) value) items.add(convert(item, itemOf(type)));
    if (!(type instanceof Class)) return items;
    Object array = Array.newInstance((Class<?>) itemOf(type), items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
    return array;
  }

  /** An inner class's constructor takes an instance of the class around it. */
  private static Object instanceOf(Class<?> type) throws Exception {
    Constructor<?> maker = Collections.min(
        Arrays.asList(type.getDeclaredConstructors()), Comparator.comparing(Constructor::getParameterCount));
    maker.setAccessible(true);
    return maker.getParameterCount() == 0 ? maker.newInstance() : maker.newInstance(instanceOf(type.getEnclosingClass()));
  }

  void call() throws Exception {
    Object[] arguments = method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
    if (isSolution) {
      Object[] rows = Files.readAllLines(Paths.get("input")).stream().map(row -> row.split(" ")).toArray();
      arguments[0] = convert(rows, method.getGenericParameterTypes()[0]);
    }
    method.setAccessible(true);
    Object owner = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
    Object result = method.invoke(owner, arguments);
    if (!isSolution) return;
    try (Writer file = Files.newBufferedWriter(Paths.get("returned"))) {
      Json.write(result, file);
    }
  }
}
