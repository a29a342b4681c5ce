package latticelab;

import java.io.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a program once for each request on standard input, since starting a JVM costs far more than a small run.
 * Each run has its own class loader, so no static field outlives it. jvm.ts is the other end.
 */
public final class Server {
  private static final PrintStream REPLIES = new PrintStream(new BufferedOutputStream(System.out));
  private static volatile Map<String, Object> reply;

  /** Makes room to answer in, once the program has taken the rest of the heap. */
  static byte[] reserve;

  public static void main(String[] arguments) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> send("exit", true)));
    reserve = new byte[4 << 20];
    for (String request; (request = requests.readLine()) != null; ) {
      String[] fields = request.split(" ");
      reply = new ConcurrentHashMap<>();
      try (URLClassLoader loader = loaderOf(new File(fields[0]))) {
        Entry entry = Entry.find(loader, new File(fields[0]), fields[1].equals("solution"));
        if (entry == null) send("nothing-to-call", false);
        else if (fields.length == 2) send("ready", false);
        else run(entry, Double.parseDouble(fields[2]), Long.parseLong(fields[3]));
      } catch (Throwable fault) {
        note("fault", fault.toString());
        send("fault", true);
        break;
      }
    }
    Runtime.getRuntime().halt(0);
  }

  private static URLClassLoader loaderOf(File folder) throws IOException {
    return new URLClassLoader(new URL[] {folder.toURI().toURL()}, Server.class.getClassLoader());
  }

  private static void run(Entry entry, double seconds, long bytes) throws Exception {
    Streams.open(bytes, entry.isSolution);
    Attempt attempt = new Attempt(entry);
    String ending = attempt.await(seconds);
    boolean isSpent = !ending.equals("ended") || reserve == null || attempt.activeCount() > 0;
    send(ending, isSpent);
    if (isSpent) Runtime.getRuntime().halt(0);
    Streams.close();
  }

  /** The first value under each name stands. */
  static void note(String name, Object value) {
    reply.putIfAbsent(name, value);
  }

  private static synchronized void send(String ending, boolean isLast) {
    if (reply.putIfAbsent("ending", ending) != null) return;
    Streams.describe();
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
