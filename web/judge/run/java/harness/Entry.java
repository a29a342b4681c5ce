package latticelab;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The method that a judge would call, in whichever class the program keeps it. */
final class Entry {
  final boolean isSolution;
  private final Method method;

  private Entry(Method method, boolean isSolution) {
    this.method = method;
    this.isSolution = isSolution;
  }

  /** Returns null if none of the classes has such a method. */
  static Entry find(List<Class<?>> classes, boolean isSolution) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> type : classes) methods.addAll(Arrays.asList(type.getDeclaredMethods()));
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

  /** A solution gets `input`, a row of numbers to each line, as its argument. A main reads standard input instead. */
  Object call(String input) throws Exception {
    Object[] arguments = method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
    if (isSolution) {
      Object[] rows = Arrays.stream(input.split("\n")).map(row -> row.split(" ")).toArray();
      arguments[0] = convert(rows, method.getGenericParameterTypes()[0]);
    }
    method.setAccessible(true);
    Object owner = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
    return method.invoke(owner, arguments);
  }
}
