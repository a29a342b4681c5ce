package latticelab;

import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.*;

/**
 * Runs a program once for each request on standard input, since starting a JVM costs far more than a small run.
 * Each run has its own class loader, so no static field outlives it. jvm.ts is the other end.
 */
public final class Server {
  private static final PrintStream REPLIES = new PrintStream(new BufferedOutputStream(System.out));
  private static volatile Map<String, Object> reply;
  private static volatile Attempt attempt;

  public static void main(String[] arguments) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> send("exit", true)));
    Attempt.reserve = new byte[4 << 20];
    for (String request; (request = requests.readLine()) != null; ) {
      String[] fields = request.split(" ");
      reply = new ConcurrentHashMap<>();
      attempt = null;
      try (URLClassLoader loader = loaderOf(new File(fields[0]))) {
        Entry entry = Entry.find(classesIn(Paths.get(fields[0]), loader), fields[1].equals("solution"));
        if (entry == null) send("nothing-to-call", false);
        else if (fields.length == 2) send("ready", false);
        else run(entry, Double.parseDouble(fields[2]), Long.parseLong(fields[3]));
      } catch (Throwable failure) {
        note("failure", failure.toString());
        send("failure", true);
        break;
      }
    }
    Runtime.getRuntime().halt(0);
  }

  private static URLClassLoader loaderOf(File folder) throws IOException {
    return new URLClassLoader(new URL[] {folder.toURI().toURL()}, Server.class.getClassLoader());
  }

  private static List<Class<?>> classesIn(Path folder, ClassLoader loader) throws Exception {
    List<Class<?>> classes = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().collect(Collectors.toList())) {
        String name = folder.relativize(file).toString().replaceAll("\\.class$", "");
        classes.add(loader.loadClass(name.replace(File.separatorChar, '.')));
      }
    }
    return classes;
  }

  /** A solution's result goes to the file "returned". */
  private static Object call(Entry entry) throws Exception {
    if (!entry.isSolution) return entry.call("");
    Object result = entry.call(new String(Files.readAllBytes(Paths.get("lattice-input")), "UTF-8"));
    try (Writer file = Files.newBufferedWriter(Paths.get("returned"))) {
      Json.write(result, file);
    }
    return null;
  }

  private static void run(Entry entry, double seconds, long bytes) throws Exception {
    Streams.open(bytes, entry.isSolution);
    Watch.begin();
    attempt = new Attempt(frame -> "Program.java".equals(frame.getFileName()), false);
    attempt.start(() -> call(entry));
    String ending = attempt.await(seconds, Streams::excess);
    if (!ending.equals("ended")) note("samples", attempt.samples);
    boolean isSpent = !ending.equals("ended") || Attempt.reserve == null || attempt.activeCount() > 0;
    send(ending, isSpent);
    if (isSpent) Runtime.getRuntime().halt(0);
    Streams.close();
  }

  /** Adds a field to the reply, unless it has that field already. */
  static void note(String name, Object value) {
    reply.putIfAbsent(name, value);
  }

  private static synchronized void send(String ending, boolean isLast) {
    if (reply.putIfAbsent("ending", ending) != null) return;
    Streams.describe();
    if (attempt != null && attempt.thrown != null) {
      note("thrown", attempt.thrown.toString());
      note("lines", attempt.linesIn(attempt.thrown.getStackTrace()));
    }
    note("isLast", isLast);
    try {
      // The JVM's own warnings come this way too, so a reply starts a line.
      Json.write(reply, REPLIES.append('\n'));
    } catch (IOException never) {
      throw new UncheckedIOException(never);
    }
    REPLIES.println();
    REPLIES.flush();
  }
}
