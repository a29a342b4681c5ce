package latticelab;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;

/** Writes a value as JSON, in ASCII so that no encoding matters. */
final class Json {
  static void write(Object value, Appendable to) throws IOException {
    if (value == null || value instanceof Number || value instanceof Boolean) to.append(String.valueOf(value));
    else if (value instanceof Object[]) write(Arrays.asList((Object[]) value), to);
    else if (value instanceof Iterable) writeList((Iterable<?>) value, to);
    else if (value instanceof Map) writeMap((Map<?, ?>) value, to);
    else writeText(value instanceof char[] ? new String((char[]) value) : value.toString(), to);
  }

  private static void writeList(Iterable<?> items, Appendable to) throws IOException {
    to.append('[');
    String comma = "";
    for (Object item : items) {
      write(item, to.append(comma));
      comma = ",";
    }
    to.append(']');
  }

  private static void writeMap(Map<?, ?> map, Appendable to) throws IOException {
    to.append('{');
    String comma = "";
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      write(entry.getKey(), to.append(comma));
      write(entry.getValue(), to.append(':'));
      comma = ",";
    }
    to.append('}');
  }

  private static void writeText(String text, Appendable to) throws IOException {
    StringBuilder quoted = new StringBuilder("\"");
    for (char unit : text.toCharArray()) {
      if (unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\') quoted.append(unit);
      else quoted.append("\\u").append(Integer.toHexString(0x10000 + unit), 1, 5);
    }
    to.append(quoted.append('"'));
  }
}
